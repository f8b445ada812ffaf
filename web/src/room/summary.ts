import type { GameForm } from "../generated/protocol";
import { changesFromPreset, type Settings } from "../home/settings";
import { t } from "../i18n";
import { findByName } from "../lib/games";
import { playAlike, savedRules } from "../rules/saved";

type Rules = Pick<Settings, "preset" | "rules">;

/** The name that this player saved these house rules under, or else the preset's. */
export function rulesName(game: GameForm, settings: Rules): string {
  const hasOwnRules = changesFromPreset(game, settings) > 0;
  const own = hasOwnRules && savedRules(game).find((one) => playAlike(game, one, settings));
  return own ? `\u2068${own.name}\u2069` : presetName(game, settings);
}

export function presetName(game: GameForm, settings: Rules): string {
  const preset = findByName(game.presets, settings.preset).label;
  const count = changesFromPreset(game, settings);
  return count ? t("summary.changed", { preset, count }) : preset;
}

export function formatName(
  game: GameForm,
  settings: Pick<Settings, "format" | "deals" | "target">,
): string {
  const format = findByName(game.formats, settings.format);
  if (format.target) return t("summary.target", { target: settings.target ?? format.target });
  if (!format.counted) return format.label;
  const { deals } = settings;
  return `${format.label}, ${deals ? t("form.dealCount", { count: deals }) : t("summary.noEnd")}`;
}

/** A table's settings in one short line. */
export function summary(game: GameForm, settings: Settings): string {
  return `${rulesName(game, settings)} · ${formatName(game, settings)}`;
}
