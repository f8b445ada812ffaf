import { useState } from "preact/hooks";
import type { ChineseAccount, ChineseReveal } from "../generated/protocol";
import { t } from "../i18n";
import { signed, tone } from "../lib/format";
import { Name, nameOf } from "../room/Avatar";
import type { Player } from "../room/context";
import { Segments } from "../ui/fields";

interface Props {
  reveal: ChineseReveal;
  players: Player[];
  seat: number;
}

/** One player's points against each opponent, item by item. */
export function ScoreGrid({ reveal, players, seat: first }: Props) {
  const [seat, setSeat] = useState(first);
  const accounts = reveal.accounts.filter((account) => account.seat === seat);
  const lines = new Map(
    accounts.flatMap(({ items }) => items.map((item) => [item.name, item.label])),
  );
  const itemOf = ({ items }: ChineseAccount, name: string) =>
    items.find((item) => item.name === name);
  const figure = (units: number) => <strong class={tone(units)}>{signed(units)}</strong>;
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
              {accounts.map((account) => {
                const item = itemOf(account, name);
                return (
                  <td key={account.opponent}>
                    {item && figure(item.units)}
                    <small>{item?.why}</small>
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
              <td key={opponent}>{figure(units)}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </section>
  );
}
