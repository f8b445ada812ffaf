import { gameUi } from "../games/lookup";
import type { Replay } from "../generated/protocol";
import { t } from "../i18n";
import { saveAs, useApi } from "../lib/api";
import { useGame } from "../lib/games";
import type { Player } from "../room/context";
import { RuleLines } from "../room/Rules";
import { Button } from "../ui/Button";
import { Select } from "../ui/fields";
import { LocalLinkNote } from "../ui/LocalLinkNote";
import { showError } from "../ui/notices";
import { Loading, Page, Problem } from "../ui/Page";
import { ShareLink } from "../ui/ShareLink";
import { useInAddress } from "./address";
import { ReviewPanel, useReview } from "./Review";

export function ReplayPage({ id }: { id: string }) {
  const { data, error, reload } = useApi<Replay>(`/replays/${id}`);
  if (!data) return error ? <Problem text={error.message} onRetry={reload} /> : <Loading />;
  return <Loaded replay={data} />;
}

function Loaded({ replay }: { replay: Replay }) {
  const query = new URLSearchParams(location.search);
  const { Replay: GameReplay, replaySteps } = gameUi(replay.game);
  const steps = replaySteps ?? { count: replay.frames.length, first: 0 };
  const [seat, setSeat] = useInAddress("seat", replay.names.length, 0);
  const [step, onStep] = useInAddress("step", steps.count, steps.first);
  const [onlySeat, setOnlySeat] = useInAddress("only", replay.names.length, null);
  const download = () => saveAs(replay.file_name, `/replays/${replay.id}/record`).catch(showError);
  const place = `?seat=${seat}&step=${step}${onlySeat === null ? "" : `&only=${onlySeat}`}`;
  const reviewing = useReview(replay.id, seat, query.has("review"));
  const players: Player[] = replay.names.map((name, seat) => ({
    name,
    seat,
    isMe: false,
    isBot: false,
  }));
  const views = [
    { value: null, label: t("replay.all") },
    ...players.map(({ seat, name }) => ({ value: seat, label: t("replay.only", { name }) })),
  ];
  return (
    <Page title={t("replay.title", { game: useGame(replay.game).label })} wide>
      <GameReplay
        {...{ replay, players, seat, onlySeat, step, onStep }}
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
              <ShareLink url={(replay.link ?? `${location.origin}/replay/${replay.id}`) + place} />
              {replay.link_is_local && <LocalLinkNote />}
              <p class="help">{t("replay.shareHelp")}</p>
              <Button icon="download" onClick={download}>
                {t("replay.download")}
              </Button>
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
