import { en } from "./en";
import { fil } from "./fil";
import { translator } from "./translator";

export { LANGUAGES, language } from "./translator";

export type Key = keyof typeof en;

/** The words that belong to no one game. Rules, plays and refusals come worded from the server. */
export const t = translator({ en, fil });
