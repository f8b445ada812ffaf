import type { ChineseHand, ChineseReveal } from "../../generated/protocol";
import { classes, pointsClass, signed } from "../../lib/format";
import { Avatar, Name } from "../../room/Avatar";
import type { Player } from "../../room/context";
import { Fan, FanOfBacks } from "../../ui/Card";
import { ROWS } from "./rows";
import { Units } from "./Units";
import { t } from "./words";

interface Props {
  reveal: ChineseReveal;
  players: Player[];
  banker: number | null;
  /** How many rows are face up. Beyond three, the totals show too. */
  shown: number;
  /** A seat whose cards are face up from the start, and which comes first. */
  own: number | null;
  /** Whether every seat's cards are face up from the start. */
  open?: boolean;
}

/** Everyone's rows, turned over one at a time, each with what it won. */
export function Showdown({ reveal, players, banker, shown, own, open }: Props) {
  const seats = players.map((_, step) => ((own ?? 0) + step) % players.length);
  return (
    <div class={`showdown of-${players.length}`}>
      {seats.map((seat) => {
        const [hand, player] = [reveal.hands[seat] as ChineseHand, players[seat] as Player];
        const items = reveal.accounts
          .filter((one) => one.seat === seat)
          .flatMap((one) => one.items);
        const points = reveal.points[seat] ?? 0;
        return (
          <section
            key={seat}
            class={classes("shown-hand", seat === own && "own")}
            aria-label={player.name}
          >
            <header>
              <Avatar player={player} />
              <Name player={player} />
              {seat === banker && <span class="tag gold">{t("chinese.banker")}</span>}
              {shown > ROWS.length && (
                <strong class={`total ${pointsClass(points)}`}>{signed(points)}</strong>
              )}
            </header>
            {ROWS.map((name, index) => {
              const row = hand.rows[index];
              const won = items.filter((item) => item.name === name);
              const units = won.reduce((sum, item) => sum + item.units, 0);
              const isAlike = won.every((item) => item.won === won[0]?.won);
              const isUp = index < shown;
              const isSeen = isUp || seat === own || open;
              const isBest = isUp && won.length > 0 && won.every((item) => item.won);
              return (
                <div
                  key={name}
                  class={classes(
                    "shown-row",
                    isUp && "up",
                    index === shown - 1 && "latest",
                    isBest && "best",
                  )}
                >
                  {row && isSeen ? <Fan cards={row.cards} /> : <FanOfBacks count={index ? 5 : 3} />}
                  {isUp && won.length > 0 && (
                    <span class="units">
                      <Units units={units} won={isAlike ? won[0]?.won : null} />
                    </span>
                  )}
                  <small>{isSeen ? row?.label : t(`row.${name}`)}</small>
                </div>
              );
            })}
            {hand.kind !== "set" && (
              <span
                class={classes(
                  "tag hand-kind",
                  hand.kind === "natural" ? "gold" : "alarm",
                  shown === 0 && "unseen",
                )}
              >
                {hand.kind === "natural" ? hand.note : t(`chinese.kind.${hand.kind}`)}
              </span>
            )}
          </section>
        );
      })}
    </div>
  );
}
