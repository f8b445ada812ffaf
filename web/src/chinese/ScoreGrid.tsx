import { useState } from "preact/hooks";
import type { ChineseAccount, ChineseItem, ChineseReveal } from "../generated/protocol";
import { t } from "../i18n";
import { classes, signed, tone } from "../lib/format";
import { Name, nameOf } from "../room/Avatar";
import type { Player } from "../room/context";
import { Button } from "../ui/Button";
import { Segments } from "../ui/fields";
import { ROWS } from "./rows";

interface Props {
  reveal: ChineseReveal;
  players: Player[];
  seat: number;
}

/** A phone has room to explain only the bonuses, until the player asks for the rest. */
const isPlainRow = (item?: ChineseItem) =>
  ROWS.some((row) => row === item?.name) && Math.abs(item?.units ?? 0) <= 1;

/** One player's points against each opponent, item by item. */
export function ScoreGrid({ reveal, players, seat: first }: Props) {
  const [seat, setSeat] = useState(first);
  const [explained, setExplained] = useState(false);
  const accounts = reveal.accounts.filter((account) => account.seat === seat);
  const lines = new Map(
    accounts.flatMap(({ items }) => items.map((item) => [item.name, item.label])),
  );
  const itemOf = ({ items }: ChineseAccount, name: string) =>
    items.find((item) => item.name === name);
  const figure = (units: number) => <strong class={tone(units)}>{signed(units)}</strong>;
  return (
    <section
      class={classes("score-grid", explained && "explained")}
      aria-label={t("chinese.scores")}
    >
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
                    <small class={classes(isPlainRow(item) && "plain")}>{item?.why}</small>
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
      <Button look="small quiet" pressed={explained} onClick={() => setExplained(!explained)}>
        {t("chinese.why")}
      </Button>
    </section>
  );
}
