import { useState } from "preact/hooks";
import { gameUi } from "../games/lookup";
import type { Replay } from "../generated/protocol";
import { t } from "../i18n";
import { useApi } from "../lib/api";
import { useGame } from "../lib/games";
import type { Player } from "../room/context";
import { RuleLines } from "../room/Rules";
import { Select } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Loading, Page, Problem } from "../ui/Page";
import { ShareLink } from "../ui/ShareLink";
import { ReviewPanel, useReview } from "./Review";

export function ReplayPage({ id }: { id: string }) {
  const { data, error, reload } = useApi<Replay>(`/replays/${id}`);
  if (!data) return error ? <Problem text={error.message} onRetry={reload} /> : <Loading />;
  return <Loaded replay={data} />;
}

function Loaded({ replay }: { replay: Replay }) {
  const query = new URLSearchParams(location.search);
  const asked = Number(query.get("seat"));
  const [seat, setSeat] = useState(replay.names[asked] === undefined ? 0 : asked);
  const [onlySeat, setOnlySeat] = useState<number | null>(null);
  const reviewing = useReview(replay.id, seat, query.has("review"));
  const players: Player[] = replay.names.map((name, seat) => ({
    name,
    seat,
    isMe: false,
    isBot: false,
  }));
  const GameReplay = gameUi(replay.game).Replay;
  const views = [
    { value: null, label: t("replay.all") },
    ...players.map(({ seat, name }) => ({ value: seat, label: t("replay.only", { name }) })),
  ];
  return (
    <Page title={t("replay.title", { game: useGame(replay.game).label })} wide>
      <GameReplay
        {...{ replay, players, seat, onlySeat }}
        review={reviewing.review}
        viewField={
          <Select
            label={t("replay.view")}
            choices={views}
            value={onlySeat}
            onChange={setOnlySeat}
          />
        }
        panel={(findings) => (
          <>
            <ReviewPanel {...{ players, seat, reviewing }} onSeat={setSeat}>
              {findings}
            </ReviewPanel>
            <section class="panel stack" aria-labelledby="share">
              <h2 id="share">{t("replay.share")}</h2>
              <ShareLink url={`${location.origin}/replay/${replay.id}`} />
              <p class="help">{t("replay.shareHelp")}</p>
              <a class="button" href={`/api/replays/${replay.id}/record`} download>
                <Icon name="download" />
                {t("replay.download")}
              </a>
              <details class="disclosure">
                <summary>{t("rules.title")}</summary>
                <RuleLines lines={replay.sheet} />
              </details>
            </section>
          </>
        )}
      />
    </Page>
  );
}
