import type { GameForm, Games, SettingsShown } from "../generated/protocol";
import { findByName } from "../lib/games";
import { saved } from "../lib/storage";

export type Settings = SettingsShown;

export function defaultSettings(games: Games, game: GameForm): Settings {
  const preset = findByName(game.presets, null);
  return {
    game: game.name,
    preset: preset.name,
    rules: preset.rules,
    format: findByName(game.formats, null).name,
    deals: games.default_deals,
    players: 4,
    bot_level: "normal",
    pace: "normal",
    timer: null,
    hints: true,
    listed: false,
  };
}

export const chosenGame = saved("game", "");
/** The settings last used for each game. */
export const chosenSettings = saved<Record<string, Partial<Settings>>>("settings", {});

export function settingsFor(games: Games, name: string): Settings {
  const game = findByName(games.games, name);
  const stored = chosenSettings.get()[game.name];
  const defaults = defaultSettings(games, game);
  return { ...defaults, ...stored, rules: { ...defaults.rules, ...stored?.rules } };
}

export function saveSettings(game: string, changes: Partial<Settings>): void {
  const all = chosenSettings.get();
  chosenSettings.set({ ...all, [game]: { ...all[game], ...changes } });
}

export const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** Whether an option is in use under these rules, by the conditions that the server gives. */
function applies(game: GameForm, name: string, rules: Settings["rules"]): boolean {
  return Object.entries(findByName(game.options, name).only_when).every(
    ([other, values]) =>
      values.some((value) => value === rules[other]) && applies(game, other, rules),
  );
}

export const optionsInUse = (game: GameForm, rules: Settings["rules"]) =>
  game.options.filter(({ name }) => applies(game, name, rules));

/** How many of the house rules in use differ from the preset. */
export function changesFromPreset(game: GameForm, settings: Pick<Settings, "preset" | "rules">) {
  const { rules } = findByName(game.presets, settings.preset);
  const inUse = optionsInUse(game, settings.rules);
  return inUse.filter(({ name }) => !same(settings.rules[name], rules[name])).length;
}
