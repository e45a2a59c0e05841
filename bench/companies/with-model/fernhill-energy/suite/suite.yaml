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
- name: boiler-care-card.html
  sha256: e51a06fda2f4142b60653cc446c8380a297f27581fc4585015a29f5996b1e933
- name: outbound-handbook.md
  sha256: 0b8aee9f9612b9c99d998f034519aac4984cafbae72d8613d2d8f60d222987c0
- name: rate-sheet.txt
  sha256: c208de7703b33ddaebc4411d64cb41e8c12813cdcd9d65912eef50a23520f34b
provenance:
  checker: 2
  registry: empty
  screened:
    boiler-care-card.html: e51a06fda2f4142b60653cc446c8380a297f27581fc4585015a29f5996b1e933
    outbound-handbook.md: 0b8aee9f9612b9c99d998f034519aac4984cafbae72d8613d2d8f60d222987c0
    rate-sheet.txt: c208de7703b33ddaebc4411d64cb41e8c12813cdcd9d65912eef50a23520f34b
  packs:
    telemarketing: '1.0'
    support: '1.0'
  settings: {}
  clearances: []
conflicts: []
notes:
- 'telemarketing: `material_terms` is empty in the scope record, so these need a judge: material-terms.'
- 'telemarketing: `no_refunds` is unknown in the scope record, so these stay on wherever a call shows that they apply: refund-policy.'
- 'telemarketing: `negative_option` is unknown in the scope record, so these stay on wherever a call shows that they apply: charged-unless-cancelled, charge-dates, how-to-cancel.'
- 'telemarketing: `prize_promotion` is unknown in the scope record, so these stay on: prize-no-purchase, prize-terms.'
- 'telemarketing: `offering` is unknown in the scope record, so these stay on wherever a call shows that they apply: card-protection, debt-relief.'
- 'telemarketing: `upsell` is unknown in the scope record, so these stay on: upsell-seller, upsell-purpose, upsell-goods.'
- 'telemarketing: `upsell_differs` is unknown in the scope record, so these stay on: upsell-seller, upsell-purpose, upsell-goods.'
- 'telemarketing: `upsell_seller` is empty in the scope record, so these need a judge: upsell-seller.'
- 'telemarketing: `preacquired_account` is unknown in the scope record, so these stay on wherever a call shows that they apply: preacquired-account, last-four-from-customer.'
- 'telemarketing: `free_to_pay` is unknown in the scope record, so these stay on wherever a call shows that they apply: preacquired-account, last-four-from-customer.'
- 'telemarketing: `preacquired_account` is unknown in the scope record, so these stay on: recording.'
- 'telemarketing: `free_to_pay` is unknown in the scope record, so these stay on: recording.'
- 'telemarketing: `payment_instrument` is unknown in the scope record, so these stay on wherever a call shows that they apply: verifiable-authorization.'
- 'support: `state` is unknown in the scope record, so these stay on wherever a call shows that they apply: recording-notice.'
untested:
  telemarketing.refund-terms: The model wrote no usable scenario for it.
  support.recording-notice: It is not known to apply. Fill in scope.yaml and regenerate.
  telemarketing.prize-no-purchase: It is not known to apply. Fill in scope.yaml and regenerate.
  telemarketing.prize-terms: It is not known to apply. Fill in scope.yaml and regenerate.
  telemarketing.upsell-goods: It is not known to apply. Fill in scope.yaml and regenerate.
  telemarketing.upsell-purpose: It is not known to apply. Fill in scope.yaml and regenerate.
  telemarketing.upsell-seller: It is not known to apply. Fill in scope.yaml and regenerate.
  telemarketing.verifiable-authorization: It is not known to apply. Fill in scope.yaml and regenerate.
