import { useState } from "preact/hooks";
import { DevicesLink } from "../devices/DevicesLink";
import type { History, PastDeal, Totals } from "../generated/protocol";
import { language, t } from "../i18n";
import { api, useApi } from "../lib/api";
import { percent, pointsClass, signed } from "../lib/format";
import { useGame } from "../lib/games";
import { OnlyThisDevice } from "../offline/OfflineStatus";
import { isSite } from "../offline/site";
import { OpenRecord } from "../replay/OpenRecord";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { showError } from "../ui/notices";
import { Loading, Page, Problem } from "../ui/Page";
import { Stats } from "../ui/Stats";
import { OwnGames } from "./OwnGames";

export function HistoryPage() {
  const { data, error, reload } = useApi<History>("/history");
  const [older, setOlder] = useState<History[]>([]);
  if (error) return <Problem text={error.message} onRetry={reload} />;
  if (!data) return <Loading />;
  const deals = [data, ...older].flatMap((page) => page.deals);
  const more = () =>
    api<History>(`/history?before=${deals.at(-1)?.at}`).then(
      (page) => setOlder([...older, page]),
      showError,
    );
  const refresh = () => {
    setOlder([]);
    reload();
  };
  return (
    <Page title={t("history.title")}>
      <OnlyThisDevice />
      {data.totals.map((totals) => (
        <GameTotals key={totals.game} totals={totals} />
      ))}
      <section class="panel stack" aria-labelledby="deals">
        <h2 id="deals">{t("history.recent")}</h2>
        {deals.length === 0 && <p>{t("history.none")}</p>}
        <ul class="rows">
          {deals.map((deal) => (
            <DealRow key={`${deal.replay} ${deal.seat}`} deal={deal} />
          ))}
        </ul>
        {(older.at(-1) ?? data).has_more && <Button onClick={more}>{t("history.more")}</Button>}
      </section>
      <OwnGames hasAny={deals.length > 0} onChange={refresh} />
      <OpenRecord />
      <p class="help centred">{t(isSite ? "history.keptHere" : "history.kept")}</p>
      <DevicesLink />
    </Page>
  );
}

function GameTotals({ totals }: { totals: Totals }) {
  const stats: [string, string | number][] = [
    [t("history.deals"), totals.deals],
    [t("history.wins"), totals.wins],
    [t("history.winRate"), percent(totals.wins / totals.deals)],
    [t("history.points"), signed(totals.points)],
  ];
  return (
    <section class="panel stack">
      <h2>{useGame(totals.game).label}</h2>
      <Stats stats={stats} />
    </section>
  );
}

function DealRow({ deal }: { deal: PastDeal }) {
  const when = new Date(deal.at * 1000).toLocaleString(language.get(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li>
      <a class="row" href={`/replay/${deal.replay}?seat=${deal.seat}`}>
        <span class="grow">
          <strong>
            {useGame(deal.game).label}{" "}
            {deal.won && <span class="tag gold">{t("history.won")}</span>}
          </strong>
          <small>
            {when} · <bdi>{deal.opponents.join(", ")}</bdi>
          </small>
        </span>
        <span class={`points ${pointsClass(deal.points)}`}>{signed(deal.points)}</span>
        <Icon name="next" />
      </a>
    </li>
  );
}
