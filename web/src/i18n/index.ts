import { saved } from "../lib/storage";
import { en } from "./en";
import { fil } from "./fil";

export type Key = keyof typeof en;
/** A sentence, or its forms for a `count` of one and of any other number. */
export type Catalogue = Record<Key, string | readonly [string, string]>;

const CATALOGUES: Record<string, Catalogue> = { en, fil };

/** Each under its own name. */
export const LANGUAGES = { en: "English", fil: "Filipino" };

function browserLanguage(): string {
  const known = navigator.languages.map((tag) => tag.split("-")[0]?.replace(/^tl$/, "fil") ?? "");
  return known.find((name) => name in CATALOGUES) ?? "en";
}

export const language = saved("language", browserLanguage());

export function t(key: Key, values: Record<string, string | number> = {}): string {
  const entry = (CATALOGUES[language.get()] ?? en)[key];
  const template = typeof entry === "string" ? entry : entry[values.count === 1 ? 0 : 1];
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
