import { useLayoutEffect, useRef } from "preact/hooks";
import type { DosTurn } from "../../generated/protocol";
import { classes } from "../../lib/format";
import { Name } from "../../room/Avatar";
import type { Player } from "../../room/context";
import { InlineCards } from "../../ui/Card";
import { t } from "./words";

/** The plays so far, with a line at each new lead. */
export function Plays({ history, players }: { history: DosTurn[]; players: Player[] }) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // A frame later, when the modal that may hold the list has opened.
    requestAnimationFrame(() => list.current?.scrollTo(0, list.current.scrollHeight));
  }, [history.length]);
  if (!history.length) return <p class="help">{t("log.none")}</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: so that the keyboard can scroll it
    <ol ref={list} class="plays" tabIndex={0} aria-label={t("log.title")}>
      {history.map(({ seat, move, leads }, index) => (
        <li key={index} class={classes(leads && "lead", !move.cards.length && "pass")}>
          <Name player={players[seat]} />
          {move.cards.length ? <InlineCards cards={move.cards} /> : move.label}
        </li>
      ))}
    </ol>
  );
}
