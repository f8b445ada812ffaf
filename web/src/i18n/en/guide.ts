/** The illustrated rules and strategy pages. */
export const guide = {
  "caption.single": "Single",
  "caption.pair": "Pair",
  "caption.triple": "Triple",
  "caption.highCard": "High card",
  "caption.twoPair": "Two pair",
  "caption.trips": "Three of a kind",
  "caption.straight": "Straight",
  "caption.flush": "Flush",
  "caption.fullHouse": "Full house",
  "caption.four": "Four of a kind",
  "caption.straightFlush": "Straight flush",
  "caption.front": "Front",
  "caption.middle": "Middle",
  "caption.back": "Back",
  "caption.dragon": "Dragon",

  "guide.dos.aim.title": "Empty your hand first",
  "guide.dos.aim.text":
    "Everyone gets 13 cards, and the first to play them all wins. The 3 is the lowest rank and the 2, the dos, is the highest.",
  "guide.dos.suits.title": "Suits break ties",
  "guide.dos.suits.text":
    "Between cards of one rank, clubs are lowest, then spades, hearts and diamonds. Rank always counts first.",
  "guide.dos.turn.title": "Beat it or pass",
  "guide.dos.turn.text":
    "The 3♣ opens. Going clockwise, each player puts down a higher play of the same number of cards, or passes. You may pass even when you could play.",
  "guide.dos.plays.title": "One, two or three cards",
  "guide.dos.plays.text":
    "Play a card alone, or two or three of one rank. Between equal pairs, the one with the highest suit wins.",
  "guide.dos.fives.title": "Five cards",
  "guide.dos.fives.text":
    "These rise in the order shown, and any hand beats every hand of a lower kind. There is no play of four cards.",
  "guide.dos.lead.title": "Winning the lead",
  "guide.dos.lead.text":
    "When everyone else passes on your play, the table clears and you lead whatever you like. This is how low cards get played.",
  "guide.dos.score.title": "Counting points",
  "guide.dos.score.text":
    "The deal ends when someone plays their last card. Each of the others pays them a point for every card still held.",
  "guide.dos.plan.title": "Plan before you play",
  "guide.dos.plan.text":
    "Split your hand into as few plays as you can. These 13 cards take only five turns. The Plan button does this for you.",
  "guide.dos.shed.title": "Shed low cards early",
  "guide.dos.shed.text":
    "A low card rarely gets a chance to follow. When you win the lead, spend it on your weakest play, or on one that the others have passed on before.",
  "guide.dos.control.title": "Keep a way back in",
  "guide.dos.control.text":
    "Twos and high pairs win you the lead. Save one for each weak play that you still have to get rid of, but don't be caught holding them at the end.",
  "guide.dos.count.title": "Count the twos",
  "guide.dos.count.text":
    "There are only four. Once the 2♦ has gone, the 2♥ cannot be beaten; once all four have gone, the aces rule.",
  "guide.dos.break.title": "Pass on purpose",
  "guide.dos.break.text":
    "Taking the 9 from this straight to beat an 8 turns one play into five. Let the trick go instead.",
  "guide.dos.last.title": "Stop the last card",
  "guide.dos.last.text":
    "A player with one card can only follow a single. Lead your pairs and five-card hands first, then your singles from the top down.",

  "guide.chinese.aim.title": "Three hands from 13 cards",
  "guide.chinese.aim.text":
    "There are no turns. Everyone secretly sets three cards in front, five in the middle and five at the back, and then all are shown.",
  "guide.chinese.hands.title": "Poker hands, low to high",
  "guide.chinese.hands.text":
    "Here the ace is high, the 2 is low and suits are equal. The front can only be a high card, a pair or three of a kind.",
  "guide.chinese.order.title": "Strongest at the back",
  "guide.chinese.order.text":
    "The front may not beat the middle, nor the middle the back. Kings in front of queens, as here, is a mis-set and loses every row.",
  "guide.chinese.compare.title": "Row against row",
  "guide.chinese.compare.text":
    "You compare with each opponent in turn: front with front, and so on. A row won gains a point and a row lost costs one. Between equal pairs, the next card decides.",
  "guide.chinese.bonus.title": "Bonuses",
  "guide.chinese.bonus.text":
    "Some rows pay more when they win: three of a kind in front 3, a full house in the middle 2, four of a kind 4 and a straight flush 5.",
  "guide.chinese.natural.title": "Naturals",
  "guide.chinese.natural.text":
    "Six pairs, three straights or three flushes collect 3 from everyone, and a dragon 13, without comparing rows. You must declare it before the reveal.",
  "guide.chinese.front.title": "Fight for the front",
  "guide.chinese.front.text":
    "It pays as much as the back and costs far less to win. Any pair there beats the best high cards.",
  "guide.chinese.split.title": "Spread your pairs",
  "guide.chinese.split.text":
    "Two small pairs outrank any one pair. So with three pairs left after the back, the highest can go in front.",
  "guide.chinese.kickers.title": "High spare cards go forward",
  "guide.chinese.kickers.text":
    "A spare card hardly ever decides the middle or the back, but it often decides the front. Fill the long rows with your lowest.",
  "guide.chinese.house.title": "Give a full house your lowest pair",
  "guide.chinese.house.text":
    "Its three cards alone decide a full house, so keep your better pairs for another row.",
  "guide.chinese.check.title": "Look for a second way",
  "guide.chinese.check.text":
    "The strongest possible back is often not the best setting. Try another, and after the deal see what the coach would have chosen.",
} as const;
