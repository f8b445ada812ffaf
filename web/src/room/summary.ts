import type { GameForm } from "../generated/protocol";
import { changesFromPreset, type Settings } from "../home/settings";
import { t } from "../i18n";
import { findByName } from "../lib/games";

export function rulesName(game: GameForm, settings: Pick<Settings, "preset" | "rules">): string {
  const preset = findByName(game.presets, settings.preset).label;
  const count = changesFromPreset(game, settings);
  return count ? t("summary.changed", { preset, count }) : preset;
}

export function formatName(game: GameForm, settings: Settings): string {
  const format = findByName(game.formats, settings.format);
  if (!format.counted) return format.label;
  const { deals } = settings;
  return `${format.label}, ${deals ? t("form.dealCount", { count: deals }) : t("summary.noEnd")}`;
}

/** A table's settings in one short line. */
export function summary(game: GameForm, settings: Settings): string {
  return `${rulesName(game, settings)} · ${formatName(game, settings)}`;
}
