import { saved } from "../lib/storage";

/** Each under its own name. */
export const LANGUAGES = { en: "English", fil: "Filipino" };
type Language = keyof typeof LANGUAGES;

/** A sentence, or its forms for a `count` of one and of any other number. */
type Message = string | readonly [string, string];
/** A catalogue with the same keys as the English one. */
export type Translation<English> = Record<keyof English, Message>;

export type Translate<Key> = (key: Key, values?: Record<string, string | number>) => string;

function browserLanguage(): string {
  const known = navigator.languages.map((tag) => tag.split("-")[0]?.replace(/^tl$/, "fil") ?? "");
  return known.find((name) => name in LANGUAGES) ?? "en";
}

export const language = saved("language", browserLanguage());

/** Words a key in the player's language. A key that these catalogues lack goes to `fallback`. */
export function translator<English, FallbackKey = never>(
  catalogues: { en: English } & Record<Language, Translation<NoInfer<English>>>,
  fallback?: Translate<FallbackKey>,
): Translate<keyof English | FallbackKey> {
  return (key, values = {}) => {
    const catalogue = catalogues[language.get() as Language] ?? catalogues.en;
    const message: Message | undefined = catalogue[key as keyof English];
    if (message === undefined) return fallback?.(key as FallbackKey, values) ?? String(key);
    const template = typeof message === "string" ? message : message[values.count === 1 ? 0 : 1];
    return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
  };
}
