import type { RuleLine } from "../generated/protocol";
import { t } from "../i18n";
import { findByName, useGame } from "../lib/games";
import { Example } from "../rules/Example";
import { OurRules } from "../rules/OurRules";
import { useRoom } from "./context";
import { formatName, rulesName } from "./summary";

/** This table's exact rules: what differs from the usual game comes first. */
export function Rules() {
  const { settings, sheet } = useRoom();
  const game = useGame(settings.game);
  const line = (label: string, setting: string, help = ""): RuleLine => ({
    ...{ name: label, label, setting, help },
    is_default: true,
    example: [],
  });
  const { timer, hints } = settings;
  const lines = [
    line(t("form.preset"), rulesName(game, settings)),
    line(
      t("form.format"),
      formatName(game, settings),
      findByName(game.formats, settings.format).help,
    ),
    ...sheet.filter((rule) => !rule.is_default),
    ...sheet.filter((rule) => rule.is_default),
    line(
      t("form.timer"),
      timer ? t("form.seconds", { count: timer }) : t("form.off"),
      timer ? t("form.timerHelp") : "",
    ),
    line(t("form.hints"), t(hints ? "form.on" : "form.off")),
  ];
  return (
    <div>
      <RuleLines lines={lines} />
      <OurRules table={settings} />
    </div>
  );
}

export function RuleLines({ lines }: { lines: RuleLine[] }) {
  return (
    <dl class="rule-lines">
      {lines.map((rule) => (
        <div key={rule.name} class={rule.is_default ? undefined : "changed"}>
          <dt>{rule.label}</dt>
          {rule.setting && <dd class="setting">{rule.setting}</dd>}
          {rule.help && <dd class="help">{rule.help}</dd>}
          {!rule.is_default && rule.example?.length ? (
            <dd>
              <Example line={rule} />
            </dd>
          ) : null}
        </div>
      ))}
    </dl>
  );
}
