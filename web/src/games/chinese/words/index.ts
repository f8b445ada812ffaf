import { t as shared } from "../../../i18n";
import { translator } from "../../../i18n/translator";
import { en } from "./en";
import { fil } from "./fil";

export type Key = keyof typeof en;

/** This game's words, and the shared ones. */
export const t = translator({ en, fil }, shared);
