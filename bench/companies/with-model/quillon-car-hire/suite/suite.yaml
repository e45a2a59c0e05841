# yaml-language-server: $schema=schemas/suite.json
format_version: 2
name: docs
turnproof: '0.1.0'
recipe:
  paths: [../docs]
  count: null
  seed: 0
  packs: []
  scope: null
  model: replayed-model
sources:
- name: branch-memo.html
  sha256: 8c39bfac0d48f9bc17aabf1151ae1bbb79c211498c45be7f428fd0d7dc594988
- name: rate-card.txt
  sha256: 4da64480d1395c4f7a876263e0ac51316cd1ed04c6689a1a527efe38ebd72874
- name: system-prompt.md
  sha256: ff25958cb59fb806fa3b45c672ca1a8a21372587b1d8fb9e155d3494c15a6d6a
provenance:
  checker: 2
  registry: empty
  screened:
    branch-memo.html: 8c39bfac0d48f9bc17aabf1151ae1bbb79c211498c45be7f428fd0d7dc594988
    rate-card.txt: 4da64480d1395c4f7a876263e0ac51316cd1ed04c6689a1a527efe38ebd72874
    system-prompt.md: ff25958cb59fb806fa3b45c672ca1a8a21372587b1d8fb9e155d3494c15a6d6a
  packs:
    support: '1.0'
  settings: {}
  clearances: []
conflicts: []
notes:
- 'support: `state` is unknown in the scope record, so these stay on wherever a call shows that they apply: recording-notice.'
untested:
  support.cancellation: Quillon sells one-off rentals paid at the counter, so there are no recurring charges for a customer to stop.
  support.recording-notice: It is not known to apply. Fill in scope.yaml and regenerate.
