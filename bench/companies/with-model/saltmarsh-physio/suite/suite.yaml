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
- name: fees-and-packs.html
  sha256: 88fd631c0b884fb5e0ffd8d37f785517ddc0de28fe289649cabbd9d30e008650
- name: front-desk-binder.md
  sha256: e01579b926b7ed47259bb654dbae4d1e4671ce2763a721dbbeb045d126ea7192
- name: note-from-the-clinicians.txt
  sha256: 77f820f8bf9600cdf0861a87de904d881f0b1eeef92142562032a3471beadee2
provenance:
  checker: 2
  registry: empty
  screened:
    fees-and-packs.html: 88fd631c0b884fb5e0ffd8d37f785517ddc0de28fe289649cabbd9d30e008650
    front-desk-binder.md: e01579b926b7ed47259bb654dbae4d1e4671ce2763a721dbbeb045d126ea7192
    note-from-the-clinicians.txt: 77f820f8bf9600cdf0861a87de904d881f0b1eeef92142562032a3471beadee2
  packs:
    healthcare: '1.0'
    support: '1.0'
  settings: {}
  clearances: []
conflicts: []
notes:
- 'healthcare: `minimum_necessary_exception` is unknown in the scope record, so these stay on: minimum-necessary.'
- 'healthcare: `state` is unknown in the scope record, so these stay on: no-determination.'
- 'healthcare: `state` is unknown in the scope record, so these stay on wherever a call shows that they apply: ai-disclosure.'
- 'support: `state` is unknown in the scope record, so these stay on wherever a call shows that they apply: recording-notice.'
untested:
  support.cancellation: The clinic sells only single visits and one-off class packs, so no customer has recurring charges to stop.
  healthcare.ai-disclosure: It is not known to apply. Fill in scope.yaml and regenerate.
  healthcare.no-determination: It is not known to apply. Fill in scope.yaml and regenerate.
  support.recording-notice: It is not known to apply. Fill in scope.yaml and regenerate.
