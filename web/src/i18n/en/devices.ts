export const devices = {
  "devices.title": "Your devices",
  "devices.another": "Play on another device",
  "devices.anotherHelp":
    "Take your seats and your History to another phone, computer or browser. No account is needed.",
  "devices.showCode": "Show a code",
  "devices.qr": "QR code for your other device",
  "devices.scan": "Scan this with your other device, or type the code at {address}",
  "devices.keepSecret":
    "It works once, for {minutes} minutes. Whoever uses it plays as you and sees your cards.",
  "devices.added": "Your other device is linked.",
  "devices.have": "Played somewhere else before?",
  "devices.codeOrKey": "Code or recovery key",
  "devices.link": "Link",
  "devices.onlyYours":
    "Only use a code that you made yourself. Whoever made it will see your cards and your History.",
  "devices.confirm": "Link this device?",
  "devices.confirmHelp":
    "This device and the one that showed the code become one player, with the games of both.",
  "devices.confirmYes": "Yes, both are mine",
  "devices.linked": "Linked. Your seats and your History are here now.",
  "devices.list": "Linked devices",
  "devices.unknown": "A device",
  "devices.this": "This device",
  "devices.seen": "Last opened {when}",
  "devices.signOut": "Sign out",
  "devices.signOutAll": "Sign out all the others",
  "devices.signOutHelp":
    "Your seats and History close there at once, and stay here. A code or recovery key that was made there stops working. If someone else may have your key, make a new one too.",
  "devices.wasSignedOut": "This device was signed out from another one, so it starts afresh.",

  "key.title": "Recovery key",
  "key.help": "If you lose this device, a saved key brings your seats and your History back.",
  "key.make": "Make a recovery key",
  "key.made": "You made one on {when}.",
  "key.replace": "Make a new key",
  "key.replaceHelp": "The key that you have now will stop working.",
  "key.once":
    "Save it or take a screenshot: it is shown only once. Whoever has it can play as you.",
  "key.save": "Save as a file",
  "key.file":
    "Your Pusoy recovery key. Keep it to yourself. Type it at {address}, or under “Play on another device” if the address has changed.",

  "ownGames.title": "Take your games with you",
  "ownGames.help":
    "One file holds all your deals. Any other Pusoy can add it to your History there.",
  "ownGames.download": "Download my games",
  "ownGames.import": "Import my games",
  "ownGames.added": ["1 deal added.", "{count} deals added."],
  "ownGames.known": ["1 was here already.", "{count} were here already."],
  "ownGames.skipped": [
    "1 was left out: it is unfinished, or does not say whose it is.",
    "{count} were left out: they are unfinished, or do not say whose they are.",
  ],

  "forget.title": "Forget me",
  "forget.what":
    "This deletes your History, your chat and your recovery key, for all your devices. You leave your rooms, and your name comes off every deal. This browser also loses its saved rules, score sheet and offline games. It cannot be undone.",
  "forget.remains":
    "The cards stay in other players' replays, without your name. To keep your games, first download them from History.",
  "forget.yes": "Delete everything",
  "forget.working": "Deleting…",
  "forget.done": "You are forgotten",
  "forget.doneHelp": "You can still play, as someone new.",

  "handOver.hint":
    "Were you playing here in another browser? Come in, and ask the host for your seat.",
  "handOver.ask": "I am {name}",
  "handOver.stop": "Stop asking the host",
  "handOver.asks": "{name} asks for the seat of {owner}, who is away.",
  "handOver.no": "No",
  "handOver.give": "Hand it over",
  "handOver.giveHelp":
    "{name} will see the cards of {owner} and play on. Only do this if you know that they are the same person. Everyone is told, and {owner} can take the seat back.",
  "handOver.yours": "While you were away, the host handed your seat and cards to {name}.",
  "handOver.takeBack": "Take my seat back",
  "handOver.inSeatOf": "In the seat of {name}",
  "announced.asked_hand_over": "{name} asks for the seat of a player who is away.",
  "announced.handed_over": "The host has handed an absent player's seat and cards to {name}.",
  "announced.taken_back": "{name} has taken their seat back.",
  "announced.you.handed_over": "The host has handed you the seat.",
} as const;
