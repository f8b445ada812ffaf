// A table's rules as a code that needs no server: VERSION-CONTENT-CHECK. Links carry it, and it is
// how saved rules are kept. Every version must keep that outline, so that an older one can say why
// it refuses.
import type { GameForm, OptionForm } from "../generated/protocol";
import { changedOptions, completed, type Settings } from "../home/settings";
import { findByName } from "../lib/games";

const VERSION = 1;
export const NAME_LENGTH = 30;

export type TableRules = Pick<
  Settings,
  "game" | "preset" | "rules" | "format" | "deals" | "target" | "players"
>;
export interface NamedRules extends TableRules {
  name: string;
}
/** Why a code is refused. `unknown` is what it has that this version lacks. */
export interface Fault {
  fault: "damaged" | "newer";
  unknown?: string;
}

const DAMAGED: Fault = { fault: "damaged" };

/** One short line, without control characters or those that turn the text round. */
export function cleanName(typed: string): string {
  const line = typed.replace(/\s+/g, " ").replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "");
  const name = [...line.normalize().trim()].slice(0, NAME_LENGTH).join("").trim();
  return /[^\p{Default_Ignorable_Code_Point}\s]/u.test(name) ? name : "";
}

/** FNV-1a. It notices accidents, and is no defence against anyone. */
function checkOf(text: string): string {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

export function sealed(content: unknown, version = VERSION): string {
  const bytes = String.fromCharCode(...new TextEncoder().encode(JSON.stringify(content)));
  const packed = btoa(bytes).replace(/=/g, "").replace(/\+/g, "-").replace(/\//g, "_");
  return `${version}-${packed}-${checkOf(`${version}-${packed}`)}`;
}

/** It names only what differs from the preset, so an older version reads all that it can play. */
export function writeCode(game: GameForm, table: NamedRules): string {
  const changed = changedOptions(game, table).map(({ name }) => [name, table.rules[name]]);
  const { preset, format, deals, target, players } = table;
  return sealed({
    ...{ name: cleanName(table.name), game: game.name, preset, format, players },
    ...{ deals: deals ?? undefined, target: target ?? undefined },
    rules: Object.fromEntries(changed),
  });
}

/** The code in a link to any server or site, even amid other words. */
export function codeIn(pasted: string): string {
  const text = pasted.replace(/%2F/gi, "/").trim();
  return /.*\/rules\/([\w-]*)/s.exec(text)?.[1] ?? text;
}

const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isCount = (value: unknown): value is number => Number.isSafeInteger(value);
const newer = (unknown: string): Fault => ({ fault: "newer", unknown: cleanName(unknown) });

function unpacked(packed: string): unknown {
  try {
    const bytes = atob(packed.replace(/-/g, "+").replace(/_/g, "/"));
    return JSON.parse(new TextDecoder().decode(Uint8Array.from(bytes, (one) => one.charCodeAt(0))));
  } catch {
    return null;
  }
}

export function readCode(games: GameForm[], code: string): NamedRules | Fault {
  const [, version, packed = "", check] =
    /^(\d+)-([\w-]+)-([\da-f]{8})(?![\da-z])/.exec(code) ?? [];
  if (check !== checkOf(`${version}-${packed}`)) return DAMAGED;
  if (Number(version) > VERSION) return { fault: "newer" };
  const content = unpacked(packed);
  if (!isTable(content)) return DAMAGED;
  const { name, game: id, preset, format, players, rules, ...length } = content;
  const { deals = null, target = null, ...rest } = length;
  if (typeof name !== "string" || typeof id !== "string" || !isTable(rules)) return DAMAGED;
  if (typeof preset !== "string" || typeof format !== "string" || !isCount(players)) return DAMAGED;
  if (!(deals === null || isCount(deals)) || !(target === null || isCount(target))) return DAMAGED;

  const game = findByName(games, id);
  if (game.name !== id) return newer(id);
  if (findByName(game.presets, preset).name !== preset) return newer(preset);
  if (findByName(game.formats, format).name !== format) return newer(format);
  for (const field of Object.keys(rest)) return newer(field);
  for (const [key, value] of Object.entries(rules)) {
    const option = game.options.find((one) => one.name === key);
    if (!option) return newer(key);
    if (!allows(option, value))
      return newer(isTable(value) ? key : `${key}=${JSON.stringify(value)}`);
  }
  const table = { game: id, format, deals, target, players };
  return { name: cleanName(name), ...table, ...completed(game, { preset, rules }) };
}

function allows({ kind, choices, range }: OptionForm, value: unknown): boolean {
  const [lowest = 0, highest = 0] = (range ?? []) as number[];
  const isInRange = (one: unknown) => isCount(one) && lowest <= one && one <= highest;
  const isListed = (one: unknown) => choices.some((choice) => choice.value === one);
  if (kind === "choice") return isListed(value);
  if (kind === "number") return isInRange(value);
  return isTable(value) && Object.entries(value).every(([key, n]) => isListed(key) && isInRange(n));
}
