export const guide = {
  "caption.single": "Single",
  "caption.triple": "Triple",

  "guide.aim.title": "Empty your hand first",
  "guide.aim.text":
    "Everyone gets 13 cards, and the first to play them all wins. The 3 is the lowest rank and the 2, the dos, is the highest.",
  "guide.suits.title": "Suits break ties",
  "guide.suits.text":
    "Between cards of one rank, clubs are lowest, then spades, hearts and diamonds. Rank always counts first.",
  "guide.turn.title": "Beat it or pass",
  "guide.turn.text":
    "The 3♣ opens. Going clockwise, each player puts down a higher play of the same number of cards, or passes. You may pass even when you could play.",
  "guide.plays.title": "One, two or three cards",
  "guide.plays.text":
    "Play a card alone, or two or three of one rank. Between equal pairs, the one with the highest suit wins.",
  "guide.fives.title": "Five cards",
  "guide.fives.text":
    "These rise in the order shown, and any hand beats every hand of a lower kind. There is no play of four cards.",
  "guide.lead.title": "Winning the lead",
  "guide.lead.text":
    "When everyone else passes on your play, the table clears and you lead whatever you like. This is how low cards get played.",
  "guide.score.title": "Counting points",
  "guide.score.text":
    "The deal ends when someone plays their last card. Each of the others pays them a point for every card still held.",
  "guide.plan.title": "Plan before you play",
  "guide.plan.text":
    "Split your hand into as few plays as you can. These 13 cards take only five turns. The Plan button does this for you.",
  "guide.shed.title": "Shed low cards early",
  "guide.shed.text":
    "A low card rarely gets a chance to follow. When you win the lead, spend it on your weakest play, or on one that the others have passed on before.",
  "guide.control.title": "Keep a way back in",
  "guide.control.text":
    "Twos and high pairs win you the lead. Save one for each weak play that you still have to get rid of, but don't be caught holding them at the end.",
  "guide.count.title": "Count the twos",
  "guide.count.text":
    "There are only four. Once the 2♦ has gone, the 2♥ cannot be beaten; once all four have gone, the aces rule.",
  "guide.break.title": "Pass on purpose",
  "guide.break.text":
    "Taking the 9 from this straight to beat an 8 turns one play into five. Let the trick go instead.",
  "guide.last.title": "Stop the last card",
  "guide.last.text":
    "A player with one card can only follow a single. Lead your pairs and five-card hands first, then your singles from the top down.",
} as const;
