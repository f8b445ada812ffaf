import type { settings as english } from "../en/settings";
import type { Translation } from "../translator";

// Model-written. The terms are listed in docs/translating.md.
export const settings: Translation<typeof english> = {
  "form.game": "Laro",
  "form.preset": "Rules",
  "form.format": "Laban",
  "form.deals": "Haba",
  "form.dealCount": ["1 round", "{count} round"],
  "form.noEnd": "Hanggang umayaw",
  "form.level": "Galing ng bot",
  "form.players": "Ilang manlalaro",
  "form.pace": "Bilis ng bot",
  "form.timer": "Orasan",
  "form.seconds": "{count} segundo",
  "form.timerHelp": "Kapag ubos na ang oras, may ligtas na tirang gagawin para sa iyo.",
  "form.noTimerHelp": "Mag-isip hangga't gusto mo.",
  "form.hints": "Mga hint",
  "form.hintsHelp": "Payagan ang hint, plano, bantay-baraha at auto-ayos.",
  "form.listed": "Gawing publiko",
  "form.listedHelp": "Kahit sino sa server na ito ay makakakita sa room at makakaupo.",
  "form.on": "Meron",
  "form.off": "Wala",
  "form.default": "{label} (karaniwan)",
  "form.defaultMark": "karaniwan",
  "form.defaultIs": "(karaniwan: {value})",
  "form.houseRules": "Sariling rules",
  "form.asPreset": "Gaya ng {preset}",
  "form.changes": ["1 binago", "{count} binago"],
  "form.kept": "Nananatili ang sarili mong rules: {rules}.",
  "form.replaced": "Pinalitan ng {preset} ang pinili mo sa: {rules}.",
  "form.onlyPreset": "{preset} lang",
  "form.undo": "Bawiin",
  "form.reset": "Ibalik sa {preset}",

  "pace.relaxed": "Relaks",
  "pace.normal": "Normal",
  "pace.fast": "Mabilis",
  "pace.instant": "Agad",

  "summary.changed": ["{preset} + 1 binago", "{preset} + {count} binago"],
  "summary.noEnd": "hanggang umayaw",
};
