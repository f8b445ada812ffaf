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
  "review.exactCost": "{points} points lost.",
} as const;
