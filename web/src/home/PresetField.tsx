import { useState } from "preact/hooks";
import type { OptionForm } from "../generated/protocol";
import { t } from "../i18n";
import { findByName, useGame } from "../lib/games";
import { Button } from "../ui/Button";
import { Select } from "../ui/fields";
import { changedOptions, type Settings, same, withPreset } from "./settings";

interface Props {
  settings: Settings;
  onChange(settings: Settings): void;
}

const rulesOf = ({ preset, rules }: Settings) => ({ preset, rules });
const labels = (options: OptionForm[]) => options.map(({ label }) => label).join(", ");

/** The preset, and after a change of it, what became of the player's own house rules. */
export function PresetField({ settings, onChange }: Props) {
  const game = useGame(settings.game);
  const preset = findByName(game.presets, settings.preset);
  const [change, setChange] = useState<{ from: Settings; to: Settings } | null>(null);
  const choose = (name: string) => {
    const to = withPreset(game, settings, name);
    setChange({ from: settings, to });
    onChange(to);
  };
  const before = change && same(rulesOf(change.to), rulesOf(settings)) ? change.from : null;
  const own = before ? changedOptions(game, before) : [];
  const kept = before ? changedOptions(game, settings) : [];
  const replaced = own.filter(({ name }) => !same(before?.rules[name], settings.rules[name]));
  return (
    <>
      <Select
        label={t("form.preset")}
        choices={game.presets.map(({ name, label, help }) => ({ value: name, label, help }))}
        value={settings.preset}
        defaultValue={findByName(game.presets, null).name}
        onChange={choose}
      />
      {before && kept.length + replaced.length > 0 && (
        <div class="callout stack preset-note" role="status">
          {kept.length > 0 && <p>{t("form.kept", { rules: labels(kept) })}</p>}
          {replaced.length > 0 && (
            <p>{t("form.replaced", { preset: preset.label, rules: labels(replaced) })}</p>
          )}
          <div class="buttons">
            {kept.length > 0 && (
              <Button
                variant="small"
                onClick={() => onChange({ ...settings, rules: preset.rules })}
              >
                {t("form.onlyPreset", { preset: preset.label })}
              </Button>
            )}
            <Button variant="small" onClick={() => onChange({ ...settings, ...rulesOf(before) })}>
              {t("form.undo")}
            </Button>
          </div>
        </div>
      )}
    </>
  );
}
