export const table = {
  "sort.rank": "By rank",
  "sort.suit": "By suit",

  "menu.title": "Menu",
  "menu.keyboard": "Keyboard",
  "menu.stop": "End match",
  "menu.stopHelp": "The standings become final. A deal in progress won't count.",
  "menu.leave": "Leave room",
  "menu.leaveHelp": "A bot takes your seat for the rest of the match.",

  "prefs.sound": "Sound",
  "prefs.soundHelp": "Quiet card sounds, and a chime on your turn.",
  "prefs.vibrate": "Vibration",
  "prefs.vibrateHelp": "A short buzz when it is your turn.",
  "prefs.fourColour": "Four-colour cards",
  "prefs.fourColourHelp": "Green clubs and blue diamonds.",

  "rules.title": "This table's rules",

  "log.title": "Plays so far",
  "log.thisDeal": "This deal",

  "standings.title": "Standings",

  "score.points": "{points} pts",
  "score.wins": ["1 win", "{count} wins"],
  "score.lives": ["1 life", "{count} lives"],
  "score.out": "Out",

  "seat.away": "Away",
  "seat.offline": "Offline",

  "clock.left": ["1 second left", "{count} seconds left"],

  "table.deal": "Deal {number}",
  "table.dealTo": "Deal {number} · to {target}",
  "table.dealOf": "Deal {number} of {of}",
  "table.yourTurn": "Your turn",
  "table.watching": "You are watching.",
  "table.knockedOut": "You are out of lives, so you are watching.",
  "table.skip": "Skip to the end",
  "table.skipping": "The bots are playing it out.",
  "table.away": "A bot is playing for you.",
  "table.back": "I'm back",
  "table.practice": "Practice",

  "notice.paused": "Paused until a player comes back.",
  "notice.warming_up": "The strong bots are getting ready. This only happens on the first run.",
  "notice.storage": "The server can't save just now. Play goes on as soon as it can.",

  "outcome.deal.you": "You win the deal!",
  "outcome.deal.other": "{names} wins the deal",
  "outcome.deal.shared": "Shared by {names}",
  "outcome.deal.none": "An even deal",
  "outcome.match.you": "You win the match!",
  "outcome.match.other": "{names} wins the match",
  "outcome.match.shared": "Match shared by {names}",
  "outcome.match.none": "The match has ended",
  "outcome.next": "Next deal",
  "outcome.again": "Play again",
  "outcome.change": "Change table",
  "outcome.waiting": "Waiting for the others. Dealing in {count} s.",
  "outcome.othersReady": "Someone is ready. Dealing in {count} s.",
  "outcome.reopened": "The table is being set up for the next match.",
  "outcome.toLobby": "To the table",
  "outcome.watching": "Waiting for the players.",
  "outcome.lastDeal": "The last deal",
  "outcome.out": "You are out of lives",
  "outcome.watchOn": "Watch on",

  "standIn.timeout": "Time ran out, so your move was made for you.",
  "standIn.bot": "A bot made your last move while you were away.",
} as const;
