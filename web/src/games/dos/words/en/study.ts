export const study = {
  "replay.toPlay": "To play",

  "review.nothingToBeat": "Nothing to beat",
  "review.chances": "Chance of winning",
  "review.graph": "The chance of winning through the deal: {chances}",
  "review.mistakes": "Mistakes",
  "review.lost": "Points lost",
  "review.decisions": "Choices",
  "review.moments": "Moments that mattered",
  "review.clean": "No mistakes: every choice was as good as the coach can tell apart.",
  "review.every": "Every decision",
  "review.made": "Played",
  "review.better": "Best",
  "review.cost": "About {points} points lost, give or take {error}.",
  "review.cost.win": "The chance of winning fell by about {chance}.",
  "review.cost.survive": "The chance of losing a life rose by about {chance}.",
  "review.goal.win": "Only winning the deal counts in this match, so moves are judged by that.",
  "review.goal.survive":
    "Lives count in this match, so moves are judged by the risk of losing one.",
  "review.exactCost": "{points} points lost.",
} as const;
