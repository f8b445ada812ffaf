export const guide = {
  "caption.highCard": "High card",
  "caption.twoPair": "Two pair",
  "caption.trips": "Three of a kind",
  "caption.front": "Front",
  "caption.middle": "Middle",
  "caption.back": "Back",
  "caption.dragon": "Dragon",

  "guide.aim.title": "Three hands from 13 cards",
  "guide.aim.text":
    "There are no turns. Everyone secretly sets three cards in front, five in the middle and five at the back, and then all are shown.",
  "guide.hands.title": "Poker hands, low to high",
  "guide.hands.text":
    "Here the ace is high, the 2 is low and suits are equal. The front can only be a high card, a pair or three of a kind.",
  "guide.order.title": "Strongest at the back",
  "guide.order.text":
    "The front may not beat the middle, nor the middle the back. Kings in front of queens, as here, is a mis-set and loses every row.",
  "guide.compare.title": "Row against row",
  "guide.compare.text":
    "You compare with each opponent in turn: front with front, and so on. A row won gains a point and a row lost costs one. Between equal pairs, the next card decides.",
  "guide.bonus.title": "Bonuses",
  "guide.bonus.text":
    "Some rows pay more when they win: three of a kind in front 3, a full house in the middle 2, four of a kind 4 and a straight flush 5.",
  "guide.natural.title": "Naturals",
  "guide.natural.text":
    "Six pairs, three straights or three flushes collect 3 from everyone, and a dragon 13, without comparing rows. You must declare it before the reveal.",
  "guide.front.title": "Fight for the front",
  "guide.front.text":
    "It pays as much as the back and costs far less to win. Any pair there beats the best high cards.",
  "guide.split.title": "Spread your pairs",
  "guide.split.text":
    "Two small pairs outrank any one pair. So with three pairs left after the back, the highest can go in front.",
  "guide.kickers.title": "High spare cards go forward",
  "guide.kickers.text":
    "A spare card hardly ever decides the middle or the back, but it often decides the front. Fill the long rows with your lowest.",
  "guide.house.title": "Give a full house your lowest pair",
  "guide.house.text":
    "Its three cards alone decide a full house, so keep your better pairs for another row.",
  "guide.check.title": "Look for a second way",
  "guide.check.text":
    "The strongest possible back is often not the best setting. Try another, and after the deal see what the coach would have chosen.",
} as const;
