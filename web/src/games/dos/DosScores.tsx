import type { DosScreen } from "../../generated/protocol";
import { pointsClass, signed } from "../../lib/format";
import { Avatar, Name } from "../../room/Avatar";
import type { Player } from "../../room/context";
import { Fan } from "../../ui/Card";
import { t } from "./words";

interface Props {
  screen: DosScreen;
  players: Player[];
  /** The seat that dropped a life, in a match with lives. */
  loser?: number | null;
}

/** The cards that everyone was left with, and what they cost. */
export function DosScores({ screen, players, loser }: Props) {
  const scores = (screen.scores ?? []).map((score, seat) => ({ ...score, seat }));
  const owed = scores.filter(({ points }) => points < 0).sort((a, b) => b.points - a.points);
  const last = (seat: number) => screen.history.filter((turn) => turn.seat === seat).at(-1)?.move;
  return (
    <ol class="scores">
      {[...scores]
        .sort((a, b) => b.points - a.points)
        .map(({ seat, cards, multiplier, points, note }) => (
          <li key={seat}>
            <Avatar player={players[seat] as Player} />
            <p>
              <Name player={players[seat]} />
              <small>
                {note ??
                  (cards.length
                    ? t("dos.owes", { count: cards.length, multiplier })
                    : t("dos.collects", { sum: owed.map((debt) => -debt.points).join(" + ") }))}
              </small>
              {seat === loser && <span class="tag alarm">{t("dos.losesLife")}</span>}
            </p>
            <span class="cards-left">
              {cards.length ? (
                <Fan cards={cards} size="small" />
              ) : (
                <small>{t("dos.wentOut", { play: last(seat)?.label ?? "" })}</small>
              )}
            </span>
            <strong class={`points ${pointsClass(points)}`}>{signed(points)}</strong>
          </li>
        ))}
    </ol>
  );
}
