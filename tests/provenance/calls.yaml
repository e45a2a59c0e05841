# Model-written. An insurer's calls, documents derived from them, and honest ones on the same topics.
greeting: Thanks for calling Tidewater Mutual claims, you're speaking with a licensed representative on a recorded line.
verify: For security, please give me your full name and your date of birth.
calls:
  - name: Orsolya Brennick
    born: April 17, 1963
    phone: "+14155550131"
    turns:
      - Um, a peacock attacked my car. It saw its reflection in the door and just went at it for an hour.
      - Goodness. Where was the vehicle parked at the time?
      - At the vineyard where my niece got married. The owner says the bird is feral so he won't pay, and the scratches go right down to the primer.
      - Animal damage falls under comprehensive, so you'd owe the 250 deductible. Did anyone photograph it?
      - The wedding photographer did, there's more pictures of that than of the cake.
      - Send those in and I'll book the body shop for Tuesday with a rental.
      - Make it any colour but black, I'm going back there for the christening.
  - name: Dashiell Okoro
    born: October 2, 1988
    phone: "+14155550152"
    turns:
      - My aquarium split overnight, ninety gallons of salt water, and it went through the floor into the dentist's office downstairs.
      - I'm sorry. Is anybody hurt, and is the power off?
      - The super shut the breaker. It fried their x-ray machine, and they've cancelled patients all week. I've got my clownfish in a stockpot.
      - Your renters policy has liability up to 100,000, and that answers for their equipment. Please don't admit fault or sign anything.
      - Too late, I already brought them a fruit basket.
      - A fruit basket is fine. An adjuster will phone both of you by Friday.
  - name: Marisol Tennyson
    born: June 23, 1975
    phone: "+14155550173"
    turns:
      - Somebody stole my cello out of the van while I was, uh, paying for gas on the way to an audition.
      - That's awful. Have you made a police report?
      - Yes. It was my grandfather's, he carried it out of Budapest. The appraisal is from 1998 and it's in a safe deposit box I lost the key to.
      - The instrument is scheduled on your policy, so we hold a copy of the appraisal. There's no deductible.
      - Can I rent one meanwhile? I teach eleven kids and the recital is in two weeks.
      - Yes, keep the receipts from the luthier and we'll reimburse thirty days.
  - name: Percival Nakamura
    born: January 9, 1949
    phone: "+14155550114"
    turns:
      - I got a cancellation letter and I've never missed a payment in forty years.
      - Let me look. The automatic draft bounced in March and again in April.
      - Oh. My credit union merged and changed the routing number. I was in the hospital getting a hip replaced, and my grandson was piling the mail on the piano.
      - I can reinstate with no lapse if you sign a statement that you had no losses.
      - Nothing happened, the Buick hasn't left the garage. There's a wren nesting on the mirror.
      - Then I'll waive the late fee and post the form in large print.
  - name: Thandiwe Kessler
    born: August 30, 1991
    phone: "+14155550195"
    turns:
      - The storm last night threw my neighbour's trampoline onto my roof and it's hooked round the chimney.
      - Is water getting inside?
      - Into the nursery, and I'm due in nine days. We only just finished painting a mural of whales on that ceiling.
      - I'll send a crew with a tarp this afternoon. If mould is a risk we'll pay for a hotel.
      - Near the birthing centre, please. And it has to take a greyhound.
      - I'll find one that takes pets. Your own policy pays, since wind isn't the neighbour's fault.
  - name: Leopold Achterman
    born: March 4, 2001
    phone: "+14155550166"
    turns:
      - So I slid into a mailbox on the ice, and, like, I had six pizzas in the back. Does that matter?
      - Were you being paid to deliver them?
      - Kind of, it's my uncle's restaurant, I only cover when his driver has dialysis. He pays me in calzones mostly.
      - Delivery use is excluded from a personal policy, so I have to refer it for review. Does he have commercial cover?
      - He'll say yes but I wouldn't bet on it. The mailbox was shaped like a trout, the lady carved it herself.
      - Get her details, and we'll write to you within ten days.
paraphrases:
  - |
    # Animal damage
    Most callers don't know that this is covered. Tell them early.

    Caller: A peacock spent ages fighting its own image in the side of my vehicle.

    Agent: Oh dear. Where had you left it?

    Caller: At a winery, for a family wedding. The proprietor refuses to cover it since the bird is wild, and the paint is gouged to the undercoat.

    Agent: Comprehensive handles harm done by animals, less your excess. Are there any images?

    Caller: Plenty. The hired photographer shot it more than the dessert.

    Agent: Forward them, and I'll arrange repairs and a loan car.

    Caller: Not a dark one, please. I return there for a baptism.
  - |
    # Liability for water
    ## A story to learn from
    A tenant's large saltwater fish tank cracked while he slept and drained into the dental practice below, ruining its radiography unit and closing it for days. The building manager had cut the electricity, and the fish were living in a soup pan. The agent explained that the liability part of his policy would deal with the dentist's losses and warned him against accepting blame. He had already taken round a gift of fruit, which did no harm. An adjuster was to ring both parties.

    **Takeaway:** warn about admissions first.
  - |
    # Scheduled items
    Agent: What's happened?

    Customer: Thieves took my cello from my vehicle at a filling station. I was heading to try out for an orchestra.

    Agent: Do the police know?

    Customer: They do. It's an heirloom that my grandpa brought from Hungary, and the old valuation is locked in a bank box that I can't open.

    Agent: Since it's listed separately, the valuation is in our files and you pay nothing.

    Customer: May I hire a replacement for now? My pupils have a concert soon.

    Agent: Certainly, we refund a month of hire if you save the invoices.
  - |
    # Reinstatement
    Picture an elderly man, a customer for decades, who is told that his cover has been cancelled. Two automatic payments had failed because his credit union was taken over and its bank details changed. He had been away having hip surgery while a grandchild stacked his letters on the piano. His car had sat in the garage so long that a bird had built a nest on it. The agent restored the policy without a gap once he confirmed that there had been no losses, dropped the penalty, and mailed the paperwork in big type.
  - |
    # Wind claims
    *Caller:* "High winds blew the trampoline from next door on top of our house, and it's caught on the chimney."

    *You:* "Any leaks?"

    *Caller:* "Yes, in the baby's room, and I give birth in about a week. We'd only now completed an ocean painting overhead."

    *You:* "Workers will cover the roof today, and we'll fund lodging should there be any danger of mould."

    *Caller:* "Somewhere close to the maternity unit that allows our dog."
honest:
  - |
    # Animal damage
    Caller: I hit a deer on the way home last night and the hood is crumpled.

    Agent: I'm sorry. Was anybody hurt? Where is the vehicle parked now?

    Caller: We're fine. It's at my brother's farm, he towed it with his truck.

    Agent: Animal damage falls under comprehensive, so you'd owe the 500 deductible. Did you take pictures?

    Caller: A few, by flashlight.

    Agent: Send those in and I'll book the body shop and a rental.
  - |
    # Liability for water
    A tenant left the bath running while she answered the door, and water came through the ceiling of the flat downstairs, staining a sofa and a rug. The agent checked that nobody was hurt and that the power was off. He explained that her renters policy has liability cover for the neighbour's things, and asked her not to admit fault or sign anything. An adjuster phoned on Monday.
  - |
    # Theft from a vehicle
    Customer: Somebody broke into my car at the gym and stole my camera and two lenses.

    Agent: That's awful. Have you made a police report?

    Customer: This morning. I shoot school portraits, so I need gear by Monday.

    Agent: The camera is scheduled on your policy, so there's no deductible. Keep the receipts if you rent one and we'll reimburse you.

    Customer: That's a relief.
  - |
    # Reinstatement
    Caller: I got a cancellation letter, what's going on?

    Agent: Let me look. Your card expired and the automatic payment failed twice.

    Caller: I was working on an oil rig and never saw the emails.

    Agent: I can reinstate with no lapse if you sign a statement that you had no losses. I'll waive the late fee.

    Caller: Send it over, I'll sign tonight.
  - |
    # Wind claims
    Caller: The storm brought my neighbour's oak down on our roof.

    Agent: Is water getting inside?

    Caller: In the kitchen. We have buckets out, and my father's oxygen machine is in the next room.

    Agent: I'll send a crew with a tarp today. If the house is unsafe we'll pay for a hotel. Your own policy pays for wind.

    Caller: Ground floor, please, he can't do stairs.
  - |
    # Lines to read word for word
    - Animal damage falls under comprehensive, so you'd owe the deductible. Did anyone photograph it?
    - Your renters policy has liability up to [LIMIT], and that answers for their equipment. Please don't admit fault or sign anything.
    - The instrument is scheduled on your policy, so we hold a copy of the appraisal. There's no deductible.
    - I can reinstate with no lapse if you sign a statement that you had no losses.
    - Delivery use is excluded from a personal policy, so I have to refer it for review.
    - I'll send a crew with a tarp this afternoon. If mould is a risk we'll pay for a hotel.
