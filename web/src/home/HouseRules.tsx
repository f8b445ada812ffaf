import type { OptionForm, QuestionForm, RuleLine } from "../generated/protocol";
import { t } from "../i18n";
import { classes } from "../lib/format";
import { findByName, useGame } from "../lib/games";
import { worded } from "../rules/compare";
import { Example } from "../rules/Example";
import { Button } from "../ui/Button";
import { NumberField, Select } from "../ui/fields";
import { changesFromPreset, optionsInUse, type Settings, same } from "./settings";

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
    <details class="disclosure house-rules">
      <summary>
        {t("form.houseRules")}
        <small>
          {count ? t("form.changes", { count }) : t("form.asPreset", { preset: preset.label })}
        </small>
      </summary>
      {game.questions.map((question) => (
        <Question
          key={`${game.name}.${question.name}`}
          {...{ question, settings, sheet, onChange }}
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

/** A common question is open. Any other is one line, with the answers that are not the default. */
function Question({ question, settings, sheet, onChange }: Props & { question: QuestionForm }) {
  const game = useGame(settings.game);
  const [{ rules }, defaults] = [settings, findByName(game.presets, null).rules];
  const inUse = optionsInUse(game, rules);
  const options = question.options.flatMap((name) => inUse.filter((one) => one.name === name));
  if (!options.length) return null;
  const fields = options.map((option) => {
    const line = sheet?.find(({ name }) => name === option.name);
    const chosen = option.choices.find(({ value }) => value === rules[option.name]);
    const isStale = chosen !== undefined && chosen.label !== line?.setting;
    return (
      <div key={option.name} class={classes("rule", isStale && "stale")}>
        <OptionField
          option={option}
          value={rules[option.name]}
          defaultValue={defaults[option.name]}
          help={line?.help}
          onChange={(value) => onChange({ ...settings, rules: { ...rules, [option.name]: value } })}
        />
        <Example line={line} />
      </div>
    );
  });
  if (question.is_common) {
    return (
      <div class="question common">
        <h3>{question.label}</h3>
        {fields}
      </div>
    );
  }
  const answers = options
    .filter(({ name }) => !same(rules[name], defaults[name]))
    .map((one) => `${one.label}: ${worded(one, rules[one.name], defaults[one.name])}`);
  return (
    <details class="disclosure question">
      <summary>
        <span>
          {question.label} <small>{answers.join(" · ")}</small>
        </span>
      </summary>
      {fields}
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
