import type { GameForm, OptionForm } from "../generated/protocol";
import { optionsInUse, type Settings, same } from "../home/settings";
import { findByName } from "../lib/games";

type Rules = Settings["rules"];

/** An option's value in a few words. Of a paytable, only the figures that are not as in `other`. */
export function worded(option: OptionForm, value: unknown, other?: unknown): string {
  if (option.kind === "number") return String(value);
  if (option.kind === "choice")
    return option.choices.find((choice) => choice.value === value)?.label ?? "";
  const figure = (table: unknown, name: unknown) =>
    (table as Record<string, number> | undefined)?.[String(name)];
  return option.choices
    .filter((choice) => figure(value, choice.value) !== figure(other, choice.value))
    .map((choice) => `${choice.label} ${figure(value, choice.value)}`)
    .join(", ");
}

export interface Difference {
  name: string;
  label: string;
  here: string;
  /** Null where the option is not in use under the usual rules. */
  usually: string | null;
}

/** The options in use under `rules` that someone used to `usual` would not expect. */
export function differences(game: GameForm, rules: Rules, usual: Rules): Difference[] {
  const [known, defaults] = [optionsInUse(game, usual), findByName(game.presets, null).rules];
  return optionsInUse(game, rules).flatMap((option) => {
    const { name, label } = option;
    const isKnown = known.includes(option);
    const [value, expected] = [rules[name], (isKnown ? usual : defaults)[name]];
    if (same(value, expected)) return [];
    const usually = isKnown ? worded(option, expected, value) : null;
    return [{ name, label, here: worded(option, value, expected), usually }];
  });
}
