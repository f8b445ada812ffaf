export const learn = {
  "learn.title": "Learn",
  "learn.lesson": "Play the guided game",
  "learn.lessonHelp": "A few minutes at a real table, one step at a time.",
  "learn.rules": "How to play",
  "learn.strategy": "How to win",
  "learn.houses":
    "Every family has its own rules. Set yours on the home page, and the table follows them.",
  "learn.realGame": "Play a real game",
  "learn.next": "Next",
  "learn.beats": "beats",
  "learn.back": "Back to the replay",

  "caption.pair": "Pair",
  "caption.straight": "Straight",
  "caption.flush": "Flush",
  "caption.fullHouse": "Full house",
  "caption.four": "Four of a kind",
  "caption.straightFlush": "Straight flush",
} as const;
