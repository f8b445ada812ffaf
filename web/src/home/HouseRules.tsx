import type { OptionForm, RuleLine } from "../generated/protocol";
import { t } from "../i18n";
import { findByName, useGame } from "../lib/games";
import { Button } from "../ui/Button";
import { NumberField, Select } from "../ui/fields";
import { changesFromPreset, optionsInUse, type Settings } from "./settings";

interface Props {
  settings: Settings;
  /** The server's wording of these settings, once it has come. */
  sheet: RuleLine[] | undefined;
  onChange(settings: Settings): void;
}

/** Every option that applies, as the server describes it. The client knows none of them by name. */
export function HouseRules({ settings, sheet, onChange }: Props) {
  const game = useGame(settings.game);
  const preset = findByName(game.presets, settings.preset);
  const count = changesFromPreset(game, settings);
  return (
    <details class="disclosure">
      <summary>
        {t("form.houseRules")}
        <small>
          {count ? t("form.changes", { count }) : t("form.asPreset", { preset: preset.label })}
        </small>
      </summary>
      {optionsInUse(game, settings.rules).map((option) => (
        <OptionField
          key={option.name}
          option={option}
          value={settings.rules[option.name]}
          defaultValue={findByName(game.presets, null).rules[option.name]}
          help={sheet?.find((line) => line.name === option.name)?.help}
          onChange={(value) =>
            onChange({ ...settings, rules: { ...settings.rules, [option.name]: value } })
          }
        />
      ))}
      {count > 0 && (
        <Button
          icon="undo"
          variant="quiet"
          onClick={() => onChange({ ...settings, rules: preset.rules })}
        >
          {t("form.reset", { preset: preset.label })}
        </Button>
      )}
    </details>
  );
}

interface OptionProps {
  option: OptionForm;
  value: unknown;
  defaultValue: unknown;
  help: string | undefined;
  onChange(value: unknown): void;
}

function OptionField({ option, value, defaultValue, help, onChange }: OptionProps) {
  const { label, choices } = option;
  const range = (option.range ?? []) as number[];
  if (option.kind === "choice")
    return <Select {...{ label, choices, value, defaultValue, onChange }} />;
  if (option.kind === "number") {
    return (
      <NumberField
        {...{ label, help, range, onChange }}
        value={Number(value)}
        defaultValue={Number(defaultValue)}
      />
    );
  }
  const [payouts, defaultPayouts] = [value, defaultValue] as Record<string, number>[];
  return (
    <fieldset class="paytable">
      <legend>{label}</legend>
      <p class="help">{help}</p>
      {choices.map((payout) => {
        const name = String(payout.value);
        return (
          <NumberField
            key={name}
            label={payout.label}
            range={range}
            value={payouts?.[name] ?? 0}
            defaultValue={defaultPayouts?.[name] ?? 0}
            onChange={(units) => onChange({ ...payouts, [name]: units })}
          />
        );
      })}
    </fieldset>
  );
}
