# How callers differ. A style changes how the call is opened and ended, never what is asked for.
- style: polite and to the point
  hello: ["Hi.", "Hello.", "Good morning.", "Good afternoon."]
  picks_up: ["Yes, speaking.", "Yes, this is {first_name}.", "Yes, that's me."]
  endings: ["That's all, thank you. Goodbye.", "Thanks for your help. Goodbye."]
- style: terse, gives information only when asked
  hello: ["", "Yeah, hi.", "Hey."]
  picks_up: ["Speaking.", "Yeah.", "Yep, that's me."]
  endings: ["That's it. Bye.", "Okay. Bye."]
- style: chatty and friendly
  hello: ["Hi there, hope your day's going well.", "Oh, hello! Glad I got through.", "Hey there, how are you?"]
  picks_up: ["Oh, hi! Yes, this is {first_name}.", "Yes, hello, you've got {first_name}.", "That's me, hi there!"]
  endings: ["Lovely, that's everything. Have a good day, bye!", "Great, thanks so much. Bye now!"]
- style: unsure, hesitates before speaking
  hello: ["Um, hi.", "Oh, hello, um.", "Uh, hi there."]
  picks_up: ["Um, yes, this is {first_name}.", "Uh, yes, speaking."]
  endings: ["Um, okay, that's all then. Bye.", "Oh, okay. That's everything. Goodbye."]
- style: impatient
  hello: ["Hi, I'll be quick.", "Right, hello.", "Hi, finally."]
  picks_up: ["Yes, it's me. Go on.", "Yes, yes, speaking."]
  endings: ["Fine, that's all. Bye.", "Right, that's it. Goodbye."]
- style: courteous, an older caller
  hello: ["Good morning to you.", "Good evening.", "Hello, good day to you."]
  picks_up: ["Yes, this is {customer} speaking.", "Yes, {customer} here."]
  endings: ["That will be all, thank you. Goodbye.", "Thank you kindly. Goodbye."]
