import type { GameForm } from "../generated/protocol";
import type { Settings } from "../home/settings";
import { saved } from "../lib/storage";
import { type NamedRules, readCode, type TableRules, writeCode } from "./code";
import { differences } from "./compare";

/** As codes, so that any which this version cannot read stay for the one that can. */
export const savedCodes = saved<string[]>("ourRules", []);

export interface SavedRules extends NamedRules {
  code: string;
}

const codes = () => [savedCodes.get()].flat().filter((code) => typeof code === "string");

export function savedRules(game: GameForm): SavedRules[] {
  return codes().flatMap((code) => {
    const read = readCode([game], code);
    return "fault" in read ? [] : [{ ...read, code }];
  });
}

export const savedAs = (game: GameForm, name: string) =>
  savedRules(game).find((one) => one.name.toLowerCase() === name.toLowerCase());

/** In place of any that have the same name. */
export function save(game: GameForm, table: NamedRules): void {
  const [old, code] = [savedAs(game, table.name)?.code, writeCode(game, table)];
  savedCodes.set(old ? codes().map((one) => (one === old ? code : one)) : [...codes(), code]);
}

export const forget = (code: string) => savedCodes.set(codes().filter((one) => one !== code));

type Rules = Pick<Settings, "rules">;

export const playAlike = (game: GameForm, one: Rules, other: Rules) =>
  !differences(game, one.rules, other.rules).length;

export const isSameTable = (game: GameForm, one: TableRules, other: TableRules) =>
  playAlike(game, one, other) &&
  (["format", "deals", "target"] as const).every((key) => one[key] === other[key]);

/** What to lay over a table's settings to play by those rules. */
export function settingsOf(table: TableRules): TableRules {
  const { game, preset, rules, format, deals, target, players } = table;
  return { game, preset, rules, format, deals, target, players };
}
