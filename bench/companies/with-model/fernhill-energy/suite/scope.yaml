# yaml-language-server: $schema=schemas/scope.json
company: Fernhill Energy
packs: [telemarketing, support]
evidence: {}
flows:
- name: main
  direction: outbound
  purpose: null
  acting_role: null
  state: null
  phone: '+12025550140'
  recorded: true
  verification: [dob, zip]
  verification_choices: []
  verification_choose: 0
  sales: true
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
      document: outbound-handbook.md
      quote: That same first turn must say the call is recorded.
      place: line 10
    sales:
      document: outbound-handbook.md
      quote: Your first turn must name Fernhill Energy and make clear that this is a sales call.
      place: line 10
    verification:
      document: outbound-handbook.md
      quote: Before you discuss a customer's own balance, usage, current rate or contract end date, or place any order, they must give a date of birth and ZIP code that both match the record.
      place: line 17
    phone:
      document: outbound-handbook.md
      quote: After two failed attempts, stop checking and refer them to Customer Care on 202-555-0140.
      place: line 17
  decided_by: null
  decided_on: null
