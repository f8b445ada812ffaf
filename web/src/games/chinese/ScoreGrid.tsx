import { useState } from "preact/hooks";
import type { ChineseReveal } from "../../generated/protocol";
import { useMedia } from "../../lib/hooks";
import { Name, nameOf } from "../../room/Avatar";
import type { Player } from "../../room/context";
import { Segments } from "../../ui/fields";
import { Units } from "./Units";
import { t } from "./words";

interface Props {
  reveal: ChineseReveal;
  players: Player[];
  seat: number;
}

/** One player's points against each opponent, item by item, and then the reason for each. */
export function ScoreGrid({ reveal, players, seat: first }: Props) {
  const [seat, setSeat] = useState(first);
  const hasRoom = useMedia("(min-width: 900px)");
  const accounts = reveal.accounts.filter((account) => account.seat === seat);
  const lines = new Map(
    accounts.flatMap(({ items }) => items.map((item) => [item.name, item.label])),
  );
  return (
    <section class="score-grid" aria-label={t("chinese.scores")}>
      <Segments
        label={t("chinese.scoresOf")}
        choices={players.map((player, value) => ({ value, label: nameOf(player) }))}
        value={seat}
        onChange={setSeat}
      />
      <table>
        <thead>
          <tr>
            <th scope="col">{t("chinese.against")}</th>
            {accounts.map(({ opponent }) => (
              <th key={opponent} scope="col">
                <Name player={players[opponent]} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...lines].map(([name, label]) => (
            <tr key={name}>
              <th scope="row">{label}</th>
              {accounts.map(({ opponent, items }) => {
                const item = items.find((one) => one.name === name);
                return (
                  <td key={opponent}>
                    {item && <Units {...item} />}{" "}
                    {item?.has_bonus && <small>{t("chinese.bonus")}</small>}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t("chinese.total")}</th>
            {accounts.map(({ opponent, units }) => (
              <td key={opponent}>
                <Units units={units} />
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
      <details class="disclosure" open={hasRoom}>
        <summary>{t("chinese.why")}</summary>
        <div class="reasons">
          {accounts.map(({ opponent, items }) => (
            <div key={opponent} class="verdicts">
              <Name player={players[opponent]} />
              {items.map(({ name, units, won, why }) => (
                <p key={name}>
                  <Units {...{ units, won }} /> {why}
                </p>
              ))}
            </div>
          ))}
        </div>
      </details>
    </section>
  );
}
