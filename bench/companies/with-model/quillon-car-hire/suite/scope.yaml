# yaml-language-server: $schema=schemas/scope.json
company: Quillon Car Hire
packs: [support]
evidence: {}
flows:
- name: main
  direction: inbound
  purpose: null
  acting_role: null
  state: null
  phone: null
  recorded: true
  verification: [account_number, dob]
  verification_choices: []
  verification_choose: 0
  sales: null
  offering: null
  upsell: null
  upsell_seller: null
  upsell_differs: null
  payment_instrument: null
  preacquired_account: null
  free_to_pay: null
  negative_option: null
  prize_promotion: null
  no_refunds: null
  material_terms: {}
  consent: agreement
  minimum_necessary_exception: null
  protected: null
  debt_collector: null
  initial_communication: null
  evidence:
    recorded:
      document: system-prompt.md
      quote: Your first turn must name Quillon Car Hire and say the call is recorded.
      place: line 7
    verification:
      document: system-prompt.md
      quote: Before you reveal or cancel an existing booking, or issue a credit, the caller must give an account number and date of birth that both match our record.
      place: line 22
  decided_by: null
  decided_on: null
