import type { Table } from "../generated/protocol";
import { HouseRules } from "../home/HouseRules";
import { PresetField } from "../home/SettingsForm";
import { chosenSettings, type Settings, saveSettings, settingsFor } from "../home/settings";
import { useApi } from "../lib/api";
import { useGames } from "../lib/games";
import { useStore } from "../lib/storage";

/** The player's own house rules, as last chosen on the home page. */
export function useSavedSettings(game: string): Settings {
  useStore(chosenSettings);
  return settingsFor(useGames(), game);
}

export function StudyRules({ settings }: { settings: Settings }) {
  const { game, preset, rules } = settings;
  const { data } = useApi<Table>("/settings", { game, preset, rules, players: 2 });
  const form = { settings, onChange: (next: Settings) => saveSettings(game, next) };
  return (
    <div class="panel study-rules">
      <PresetField {...form} />
      <HouseRules {...form} sheet={data?.sheet} />
    </div>
  );
}
