import { saved } from "../lib/storage";
import { en } from "./en";

export type Key = keyof typeof en;
/** A sentence, or its forms for a `count` of one and of any other number. */
export type Catalogue = Record<Key, string | readonly [string, string]>;

const CATALOGUES: Record<string, Catalogue> = { en };

export const language = saved("language", "en");

export function t(key: Key, values: Record<string, string | number> = {}): string {
  const entry = (CATALOGUES[language.get()] ?? en)[key];
  const template = typeof entry === "string" ? entry : entry[values.count === 1 ? 0 : 1];
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
