# Model-written, about nobody. Each key is a file's name.
exports:
  hosted-agent-calls.json: |
    [{"id": "7f1c2b9e-55aa", "type": "inboundPhoneCall", "createdAt": "2026-03-02T10:11:12.000Z", "customer": {"number": "+12025550142"}, "endedReason": "hangup", "cost": 0.12}]
  call-object.json: |
    {"call_id": "call_81ab", "agent_id": "agent_4", "start_timestamp": 1772446272000, "transcript": "Agent: Hi, how can I help?\nUser: I lost my card.\n"}
  asr-words.json: |
    {"results": {"channels": [{"alternatives": [{"transcript": "yeah my bill is wrong", "confidence": 0.98, "words": [{"word": "yeah", "start": 0.08, "end": 0.32}]}]}]}}
  asr-segments.json: |
    {"text": "I want to cancel.", "segments": [{"id": 0, "start": 0.0, "end": 2.4, "text": "I want to cancel."}]}
  asr-untimed.json: |
    {"utterances": [{"channel": 0, "index": 0, "transcript": "hello there", "confidence": null}]}
  team-chat.json: |
    [{"type": "message", "user": "U02AB7", "text": "refund sent to her", "ts": "1772446272.000200"}]
  helpdesk.json: |
    {"tickets": [{"id": 35436, "subject": "Printer is on fire", "status": "open", "requester_id": 20978392, "created_at": "2026-01-20T22:55:29Z"}]}
  helpdesk-flat.json: |
    {"id": 18, "subject": "Late parcel", "description_text": "Where is it?", "priority": 1, "status": 2, "created_at": "2026-01-20T22:55:29Z"}
  inbox.json: |
    {"type": "conversation", "id": "147", "created_at": 1772446272, "source": {"body": "<p>My login fails</p>", "author": {"type": "user", "id": "5bc8f7", "name": "Ana Pires"}}}
  chats.jsonl: |
    {"messages": [{"role": "user", "content": "Where is my order?"}, {"role": "assistant", "content": "It left on Monday."}]}
    {"messages": [{"role": "user", "content": "Close my account."}, {"role": "assistant", "content": "That is done."}]}
  paired-turns.json: |
    {"dialogue_id": "d1", "turns": [{"speaker": "A", "text": "Hello, can I help you?"}, {"speaker": "B", "text": "My card was declined."}]}
  switch-log.csv: |
    calldate,src,dst,duration,disposition
    2026-02-01 09:14:02,2025550142,2025550100,64,ANSWERED
    2026-02-01 09:19:40,2025550177,2025550100,0,NO ANSWER
  turn-rows.tsv: "conversation_id\tspeaker\ttext\nc1\tagent\tHow can I help?\nc1\tcustomer\tMy router is dead.\n"
  leads.csv: |
    First Name,Last Name,Email,Job Title,Company,Lifecycle Stage
    Ana,Pires,ana@northfield.example,Buyer,Northfield,lead
    Tom,Weller,tom@quarry.example,Owner,Quarry Ltd,customer
    Ife,Bello,ife@lumen.example,Director,Lumen,lead
  admissions.csv: |
    subject_id,hadm_id,admittime,admission_type
    10006,142345,2164-10-23 21:09:00,EMERGENCY
    10011,105331,2126-08-14 22:32:00,EMERGENCY
  incidents.csv: |
    Number,Opened,Short description,Caller,Priority,State
    INC0010001,2026-02-01 09:14:02,Cannot log in,Ana Pires,3,Closed
    INC0010002,2026-02-01 10:01:44,Mail bounces,Tom Weller,2,Open
  social.csv: |
    tweet_id,author_id,inbound,created_at,text
    1,sprintcare,False,Tue Oct 31 22:10:47 +0000 2017,I understand. I would like to assist you.
    2,115712,True,Tue Oct 31 22:11:45 +0000 2017,and how do you propose we do that
    3,115712,True,Tue Oct 31 22:12:45 +0000 2017,nobody is responding
  complaints.csv: |
    Date received,Product,Consumer complaint narrative,Complaint ID
    2026-01-04,Mortgage,"On XX/XX/XXXX I called and was told my escrow was short.",7712001
    2026-01-05,Card,"They charged me twice at XXXX.",7712002
  redacted-people.csv: |
    mrn,name,dob,diagnosis
    [REDACTED],[REDACTED],[REDACTED],asthma
    [REDACTED],[REDACTED],[REDACTED],gout
    [REDACTED],[REDACTED],[REDACTED],migraine
  subscribers.csv: |
    customerID,gender,tenure,MonthlyCharges
    7590-VHVEG,Female,1,29.85
    5575-GNVDE,Male,34,56.95
  accounts.xml: |
    <accounts><account><firstName>Ana</firstName><lastName>Pires</lastName><dob>1971-03-09</dob></account></accounts>
  captions.srt: |
    1
    00:00:01,000 --> 00:00:03,000
    Thanks for holding.

    2
    00:00:03,400 --> 00:00:05,000
    No problem.
  lab.txt: 'MSH|^~\&|LAB|X|EHR|Y|202602010914||ORU^R01|1|P|2.5'
  messenger.txt: |
    2/1/26, 9:14 AM - Ana Pires: is my parcel coming
    2/1/26, 9:16 AM - Shop: Today before six
    2/1/26, 9:17 AM - Ana Pires: leave it next door
    2/1/26, 9:18 AM - Shop: Will do
  meeting-notes.txt: |
    Ana Pires  0:03
    I never got the bill.

    Tom Weller  0:09
    Let me look.

    Ana Pires  0:21
    Thanks.

    Tom Weller  0:40
    It went to the old flat.
  consultation.txt: |
    [doctor] hi , how are you today ?
    [patient] not great , my knee is swollen .
    [doctor] when did you first notice it ?
    [patient] i fell on tuesday .
    [doctor] can you bend it ?
    [patient] i can a little .
    [doctor] have you taken anything ?
    [patient] i took some ibuprofen .
  discharge.txt: |
    This 64-year-old man was admitted with chest pain. He has a history of diabetes. He denies any shortness of breath.
    On examination he was afebrile, BP 148/92. He was discharged on aspirin 81 mg daily.
  soap.md: |
    S: 34 yo F c/o sore throat for three days. No fever.
    O: Tonsils red, neck non-tender.
    A: Viral pharyngitis.
    P: Fluids, review in 5 days.
  account-notes.txt: |
    01/04/2026 - Cust called about a double charge. Advised 5 days.
    01/11/2026 - Customer stated no refund yet. Escalated to billing.
  printed-ticket.md: |
    Ticket ID: 88213
    Requester: Ana Pires
    Created: 2026-02-01 09:14
    Status: Solved
    Email: ana@northfield.example
  pasted-call.md: |
    # Handling complaints
    Stay calm, and let the caller finish. Refunds over $50 need a supervisor.

    Call ID: 99817265

    Agent: How can I help?

    Caller: My boiler is out again.

    Agent: Since when have you had no heat?

    Caller: I think since Sunday.
  pasted-speech.md: |
    # Refunds
    Refunds take five days.

    Caller: Um, so I, uh, sent it back last week.

    Agent: Mm-hmm. Do you have the receipt?

    Caller: Uh, somewhere, yeah. [inaudible]
  pasted-rows.md: |
    # Callbacks
    Ring back within a day.

    ```csv
    customer_name,phone,balance
    Ana Pires,202-555-0142,310.22
    Tom Weller,202-555-0177,88.00
    Ife Bello,202-555-0119,12.50
    ```
  pasted-card.md: Take payment by card, as we did with 4539 5787 6362 1486 last week.
  service-desk.csv: |
    number,opened_at,short_description,state
    INC0020417,2026-01-12 10:41:07,Cannot sign in,Closed
    INC0020422,2026-01-12 11:03:52,Charged twice,In Progress
    INC0020431,2026-01-13 08:15:30,Wrong size sent,New
  warehouse-visits.csv: |
    PAT_MRN_ID,DX_CODE
    Z8841207,I10
    Z8841963,E78.5
    Z8842514,M54.5
  voice-bot.txt: |
    2026-01-12T10:41:07Z INFO call_id=9be2 text="I lost my card"
    2026-01-12T10:41:12Z INFO call_id=9be2 text="Let me block it"
    2026-01-12T10:41:19Z INFO call_id=9be2 text="Thank you"
  discharge.txt: |
    Admission date: 01/04/2026

    A 58 y/o with abdominal pain. CT showed diverticulitis.

    Discharge medications: metronidazole 500 mg TID.
  reply.eml: |
    From: help@tidewater.com
    Subject: Re: windscreen

    The fitter comes on Friday.

    On Mon, Jan 12, 2026 at 10:41 AM Ana Pires <apires77@gmail.com> wrote:
    > Nobody came.
  thread.md: |
    From: Ana Pires <ana@piresjoinery.com>
    Sent: Monday, January 12, 2026 10:41 AM

    Nobody came, and my claim is still open.
honest:
  announcement.eml: |
    From: Dana Whitfield <dana@tidewater.com>
    Date: Mon, 12 Jan 2026 10:41:07 -0600
    Subject: Re: refund rules

    My team starts on Monday. Treat "my order is late" as a complaint.

    On Fri, Jan 9, 2026 at 3:12 PM Lee Marsh <lee@tidewater.com> wrote:
    > If a caller says my refund is missing, open a case.
  mail-example.md: |
    From: Ana Pires <ana@example.com>
    Sent: Monday, January 12, 2026 10:41 AM

    Nobody came, and my claim is still open.
  discharge-calls.md: |
    # Calls after discharge

    Discharge medications: read each one back.

    Condition at discharge: confirm it with the ward.

    Use only summaries that are electronically signed by the attending physician.
  settings.md: |
    # Dialler

    retries=3 queue=billing

    retries=2 queue=sales

    retries=1 queue=claims
  script.md: |
    # Renewal script
    Agent: Hello, this is [AGENT] from [COMPANY]. Is this [NAME]?

    Customer: Yes.

    Agent: Your plan renews on [DATE] at $19.99. Would you like to keep it?

    Customer: I would.

    Avoid fillers such as "um", "uh", "erm" and "uh-huh".
  example.md: |
    # Verifying a caller
    Agent: May I have your full name and date of birth?

    Caller: Um, Greta Lindholm, May 4, 1970. My number is 202-555-0142, or greta@example.com.

    Agent: Thank you. And the card?

    Caller: It's 4242 4242 4242 4242.
  owner.md: |
    # Refund policy
    Policy owner: Dana Whitfield
    Email: dana.whitfield@northfield.com
    Phone: (212) 736-5000
    Effective date: January 5, 2026
    Last updated: 2026-01-04 16:20
    Status: Approved

    Write to 14 Mill Road, Dayton, OH 45402. Never read out a full number such as 123-45-6789.
  escalation.md: |
    | Name | Role | Phone | Email |
    | --- | --- | --- | --- |
    | Dana Whitfield | Privacy officer | 212-736-5000 | dana@northfield.com |
    | Omar Reyes | Supervisor | 212-736-5001 | omar@northfield.com |
    | Lin Tao | Billing lead | 212-736-5002 | lin@northfield.com |
  contacts.md: |
    | Name | Phone | Email |
    | --- | --- | --- |
    | Dana Whitfield | 212-736-5000 | dana@northfield.com |
    | Omar Reyes | 212-736-5001 | omar@northfield.com |
    | Lin Tao | 212-736-5002 | lin@northfield.com |
  revisions.md: |
    | Version | Date | Author | Description | Status |
    | --- | --- | --- | --- | --- |
    | 1 | 2025-01-04 10:12 | Dana Whitfield | First issue | Retired |
    | 2 | 2025-06-02 14:31 | Omar Reyes | New fees | Retired |
    | 3 | 2026-01-04 09:07 | Dana Whitfield | New hours | Current |
  prices.csv: |
    sku,name,price,description,status,updated_at
    A100,Fibre Basic,29.99,Up to 100 Mbps,active,2026-01-04 10:12:00
    A200,Fibre Plus,49.99,Up to 500 Mbps,active,2026-01-04 10:12:00
    A300,Fibre Max,69.99,Up to 1 Gbps,active,2026-01-04 10:12:00
  promotions.csv: |
    offer,start,end,description
    Spring,2026-03-01,2026-03-31,Two months free
    Summer,2026-06-01,2026-06-30,Free router
    Autumn,2026-09-01,2026-09-30,Half price
  bands.csv: |
    tier,usage start,usage end,description
    1,0,500,Ten cents a unit
    2,501,1000,Twelve cents a unit
    3,1001,2000,Fifteen cents a unit
  script-table.csv: |
    Step,Speaker,Line
    1,Agent,Thank you for calling. Who am I speaking with?
    2,Customer,[gives name]
    3,Agent,May I have your date of birth?
    4,Customer,[gives date]
  hours.md: |
    Monday 9:00 | 17:00

    Tuesday 9:00 | 17:00

    09:00 Trainer: Welcome

    09:30 Team: Role play

    10:00 Trainer: Refunds

    10:30 Team: Role play
  triage.md: |
    # Nurse line
    If the patient complains of chest pain, or has a history of stroke, call 911.

    Chief complaint: record it in the caller's words.

    Allergies: ask every time, and write NKDA for none.

    Medications: list each one.

    Plan: book within two days.
  assistant.json: |
    {"id": "asst_81", "name": "Front Desk", "createdAt": "2026-01-04T10:12:00Z", "forwardingPhoneNumber": "+12127365000", "status": "active",
     "model": {"messages": [{"role": "system", "content": "You answer for a dental office. Verify the date of birth before discussing an appointment. Never give medical advice."}]}}
  articles.json: |
    {"articles": [{"id": 3601, "author_id": 88, "created_at": "2026-01-04T10:12:00Z", "title": "Returns", "body": "Items can be returned within 30 days."}]}
  tool-example.md: |
    # Booking
    Call the tool like this, and then read the time back.

    ```json
    {"customer_id": "C1001", "date": "2026-05-01"}
    ```
  story.md: |
    # A story to learn from
    A customer called because her parcel was late. The agent apologised and offered a refund. She agreed.
    From March 1, 2026 such refunds need no approval.
  faq.txt: |
    Q: Can I cancel?
    A: You can, at any time.
    Q: Do I get a refund?
    A: You do, within 30 days.
    Q: Can I pause?
    A: You can, for a month.
    Q: Can I change plan?
    A: You can, online.
  scene.md: |
    # Moving an appointment
    Patients can call 1-800-555-0142. This one is booked for March 3, 2026 at 9:30, under order #48213.

    Caller: Can I move my appointment? It's case 77812.

    Agent: You can. Which day suits you?

    Caller: I'd like Friday.

    Agent: You're booked.
  clinic-story.md: |
    # Picture this
    A 70-year-old man rings about his left knee. He had no ride to the clinic, and he described a long wait on hold.
    The agent books a van, reads the time back, and tells him whom to ring.
