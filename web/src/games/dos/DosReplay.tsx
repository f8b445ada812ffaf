import { useEffect } from "preact/hooks";
import type { DosReview, DosScreen } from "../../generated/protocol";
import { classes } from "../../lib/format";
import { RetryButton, Stepper } from "../../replay/controls";
import { Avatar, Name } from "../../room/Avatar";
import { Fan, FanOfBacks, InlineCards } from "../../ui/Card";
import type { ReplayProps } from "../types";
import { DecisionNote, DosFindings } from "./DosFindings";
import { DosScores } from "./DosScores";
import { PassTag, Pile, PlaceTag } from "./TableTop";
import { t } from "./words";

export function DosReplay({
  replay,
  players,
  seat,
  onlySeat,
  step,
  onStep,
  viewField,
  panel,
  ...props
}: ReplayProps) {
  const review = props.review as DosReview | null;
  const frame = replay.frames[step];
  const screen = frame?.screen as DosScreen;
  const decision = review?.decisions.find((one) => one.step === step);
  useEffect(() => {
    if (review?.moments.length && step === 0) onStep(Math.min(...review.moments));
  }, [review]);
  const isStillIn = screen.turn !== null && !screen.places.includes(seat);
  const retry = isStillIn && <RetryButton id={replay.id} seat={seat} step={step} />;
  return (
    <div class="columns">
      <div class="stack viewer">
        {screen.scores ? (
          <div class="panel replay-end">
            <DosScores screen={screen} players={players} />
          </div>
        ) : (
          <div class="felt replay-table">
            <ol>
              {players.map((player) => {
                const cards = frame?.hands[player.seat] ?? [];
                return (
                  <li
                    key={player.seat}
                    class={classes(screen.turn === player.seat && "to-play")}
                    data-seat={player.seat}
                  >
                    <span class="who">
                      <Avatar player={player} />
                      <Name player={player} />
                      {screen.turn === player.seat && (
                        <span class="tag gold">{t("replay.toPlay")}</span>
                      )}
                      <PlaceTag screen={screen} seat={player.seat} />
                      <PassTag screen={screen} seat={player.seat} />
                    </span>
                    {onlySeat === null || onlySeat === player.seat ? (
                      <Fan cards={cards} />
                    ) : (
                      <span role="img" aria-label={t("dos.cards", { count: cards.length })}>
                        <FanOfBacks count={cards.length} />
                      </span>
                    )}
                  </li>
                );
              })}
            </ol>
            <Pile screen={screen} players={players} />
          </div>
        )}
        <Stepper step={step} last={replay.frames.length - 1} onStep={onStep} />
        {review && decision && <DecisionNote decision={decision} review={review} />}
        {retry}
        {viewField}
      </div>
      <div class="stack">
        {panel(
          review && (
            <>
              <div class="review-hand">
                <Fan cards={frame?.hands[seat] ?? []} />
                <p>
                  {screen.table ? (
                    <>
                      {t("dos.table")} <InlineCards cards={screen.table.cards} />
                    </>
                  ) : (
                    t("review.nothingToBeat")
                  )}
                </p>
              </div>
              <DosFindings {...{ review, step, retry }} onStep={onStep} />
            </>
          ),
        )}
      </div>
    </div>
  );
}
