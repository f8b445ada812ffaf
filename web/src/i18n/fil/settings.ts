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
  "form.level": "Level ng bot",
  "form.players": "Ilang player",
  "form.pace": "Bilis ng bot",
  "form.timer": "Timer",
  "form.seconds": "{count} segundo",
  "form.timerHelp": "Kapag ubos na ang oras, may safe na tirang gagawin para sa iyo.",
  "form.noTimerHelp": "Mag-isip hangga't gusto mo.",
  "form.hints": "Mga hint",
  "form.hintsHelp": "Payagan ang hint, plano, card tracker at auto-ayos.",
  "form.listed": "Gawing public",
  "form.listedHelp": "Kahit sino sa server na ito ay makakakita sa room at makakaupo.",
  "form.on": "On",
  "form.off": "Off",
  "form.default": "{label} (default)",
  "form.defaultMark": "default",
  "form.defaultIs": "(default: {value})",
  "form.houseRules": "House rules",
  "form.asPreset": "Gaya ng {preset}",
  "form.changes": ["1 binago", "{count} binago"],
  "form.reset": "Ibalik sa {preset}",

  "pace.relaxed": "Relaks",
  "pace.normal": "Normal",
  "pace.fast": "Mabilis",
  "pace.instant": "Agad",

  "summary.changed": ["{preset} + 1 house rule", "{preset} + {count} house rule"],
  "summary.noEnd": "hanggang umayaw",
};
