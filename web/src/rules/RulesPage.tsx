import { useState } from "preact/hooks";
import type { Table } from "../generated/protocol";
import { chosenGame, saveSettings } from "../home/settings";
import { t } from "../i18n";
import { useApi } from "../lib/api";
import { useGame, useGames } from "../lib/games";
import { go } from "../lib/router";
import { RuleLines } from "../room/Rules";
import { formatName, presetName } from "../room/summary";
import { Form } from "../ui/fields";
import { toast } from "../ui/notices";
import { Page, Problem } from "../ui/Page";
import { Trouble } from "../ui/Trouble";
import { cleanName, type NamedRules, readCode } from "./code";
import { Differences } from "./Differences";
import { NameOfRules, whyRefused } from "./OurRules";
import { isSameTable, save, savedAs, settingsOf } from "./saved";

/** Where a link to someone's rules leads. Nothing changes until the player accepts them. */
export function RulesPage({ code }: { code: string }) {
  const read = readCode(useGames().games, code);
  if ("fault" in read) return <Problem title={t("ours.refused")} text={whyRefused(read)} />;
  return <Offer table={read} />;
}

function Offer({ table }: { table: NamedRules }) {
  const game = useGame(table.game);
  const { data, error, reload } = useApi<Table>("/settings", settingsOf(table));
  const [typed, setTyped] = useState(table.name);
  const name = cleanName(typed);
  const old = savedAs(game, name);
  const replaces = old && !isSameTable(game, old, table);
  const accept = () => {
    if (!data) return;
    const checked = settingsOf(data.settings);
    if (name) save(game, { ...checked, name });
    saveSettings(game.name, checked);
    chosenGame.set(game.name);
    toast(t("ours.chosen"));
    go("/", true);
  };
  const about = [game.label, presetName(game, table), formatName(game, table)];
  const sheet = data?.sheet ?? [];
  return (
    <Page title={t("ours.sent")}>
      <Form class="panel stack" onSubmit={accept}>
        {table.name && <h2 dir="auto">{table.name}</h2>}
        <p class="help">{[...about, t("ours.players", { count: table.players })].join(" · ")}</p>
        <Differences table={table} />
        <NameOfRules value={typed} onInput={setTyped} />
        {replaces && <p class="help warning">{t("ours.nameTaken")}</p>}
        <Trouble error={error} onRetry={reload} />
        <button
          type="submit"
          class="button primary big"
          disabled={!data}
          aria-disabled={!data || undefined}
        >
          {t(replaces ? "ours.replaceAndUse" : name ? "ours.saveAndUse" : "ours.use")}
        </button>
        {!data && !error && (
          <p class="help centred" role="status">
            {t("loading")}
          </p>
        )}
      </Form>
      {data && (
        <section class="panel stack" aria-labelledby="rules">
          <h2 id="rules">{t("rules.title")}</h2>
          <RuleLines
            lines={[...sheet].sort((a, b) => Number(a.is_default) - Number(b.is_default))}
          />
        </section>
      )}
    </Page>
  );
}
