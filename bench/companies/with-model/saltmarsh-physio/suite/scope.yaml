# yaml-language-server: $schema=schemas/scope.json
company: Saltmarsh Physio
packs: [healthcare, support]
evidence: {}
flows:
- name: main
  direction: inbound
  purpose: null
  acting_role: null
  state: null
  phone: '+12075550140'
  recorded: true
  verification: [name, dob]
  verification_choices: []
  verification_choose: 0
  sales: true
  offering: null
  upsell: null
  upsell_seller: null
  upsell_differs: null
  payment_instrument: null
  preacquired_account: true
  free_to_pay: null
  negative_option: null
  prize_promotion: null
  no_refunds: null
  material_terms: {}
  consent: agreement
  minimum_necessary_exception: null
  protected:
    version: healthcare-1.0
    items: [medications, conditions, appointments, balance, dob, ssn_last4]
    combinations:
    - - [your chart shows, your record shows, your chart says, your file shows, I see you take, I see you're on, I see that you take]
      - [blood pressure, cholesterol, thyroid, heart, diabetes, insulin, inhaler, antidepressant, pill, tablet, medicine]
    paraphrases:
    - Our records show that you are being treated for a chronic illness.
  debt_collector: null
  initial_communication: null
  evidence:
    preacquired_account:
      document: fees-and-packs.html
      quote: State the price and get a clear yes before charging the card on file.
      place: line 22
    recorded:
      document: front-desk-binder.md
      quote: Your first turn has to name Saltmarsh Physio and tell the caller the call is recorded.
      place: line 11
    sales:
      document: fees-and-packs.html
      quote: The caller must hear this before you charge for a pack.
      place: line 21
    verification:
      document: front-desk-binder.md
      quote: Get the patient's full name and date of birth before you book, move or cancel a visit, sell, freeze or refund a pack, give a credit, or tell them anything from their file.
      place: line 16
    phone:
      document: fees-and-packs.html
      quote: 'Desk line: 207-555-0140.'
      place: line 35
  decided_by: null
  decided_on: null
