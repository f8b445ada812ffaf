import { useEffect, useState } from "preact/hooks";
import type { DealShown, DosAdvice, DosMove, DosPreview, DosScreen } from "../generated/protocol";
import { t } from "../i18n";
import { cardName, sameCards } from "../lib/cards";
import { classes } from "../lib/format";
import { useKeyed, useShortcuts } from "../lib/hooks";
import { prefs } from "../lib/prefs";
import { sound } from "../lib/sound";
import { useStore } from "../lib/storage";
import { Clock } from "../room/Clock";
import { type Player, useRoom } from "../room/context";
import { Score } from "../room/Seats";
import { useAct } from "../room/useAct";
import { usePreview } from "../room/usePreview";
import { Button } from "../ui/Button";
import { complain } from "../ui/notices";
import { PassTag } from "./Felt";
import { Hand } from "./Hand";
import { useHandOrder } from "./useHandOrder";

interface Props {
  deal: DealShown;
  screen: DosScreen;
  players: Player[];
  seat: number;
}

const AUTO_PASS_MS = 700;

/** The player's hand, what their selection is, and what they can do with it. */
export function MySide({ deal, screen, players, seat }: Props) {
  const { link, settings, state, welcome } = useRoom();
  const { canAct, act } = useAct(deal);
  const order = useHandOrder(screen, `${welcome.code}.${deal.id}`);
  const [picked, setPicked] = useState<string[]>([]);
  const [hint, setHint] = useKeyed<{ moves: DosMove[]; index: number } | null>(deal.decision, null);

  const selected = picked.filter((card) => screen.hand.includes(card));
  const legal = screen.plays.find((play) => sameCards(play.cards, selected));
  const unnamed = selected.length && !legal ? { type: "play", cards: selected } : null;
  const { preview } = usePreview<DosPreview>(unnamed, deal.decision);
  const isMyTurn = screen.turn === seat;
  const mustPass = isMyTurn && !screen.plays.length;
  const hinted = hint?.moves[hint.index];
  const followsHint = hinted !== undefined && sameCards(hinted.cards, selected);

  const tap = (card: string) => {
    sound("select");
    setPicked((now) => (now.includes(card) ? now.filter((one) => one !== card) : [...now, card]));
  };
  const play = () => legal && act({ type: "play", cards: legal.cards });
  const pass = () => {
    if (screen.can_pass) act({ type: "pass" });
  };
  const nextHint = async () => {
    if (!canAct || !settings.hints) return;
    const asked =
      hint ??
      (await link
        .send({ type: "hint" })
        .then(({ advice }) => ({ moves: (advice as DosAdvice).moves, index: -1 }), complain));
    if (!asked) return;
    const index = (asked.index + 1) % asked.moves.length;
    setHint({ moves: asked.moves, index });
    setPicked(asked.moves[index]?.cards ?? []);
  };

  const autoPass = useStore(prefs.autoPass) && mustPass;
  useEffect(() => {
    const timer = autoPass ? setTimeout(pass, AUTO_PASS_MS) : 0;
    return () => clearTimeout(timer);
  }, [autoPass, deal.decision]);
  useShortcuts({ enter: play, p: pass, h: nextHint, s: order.sort, escape: () => setPicked([]) });

  let [title, detail] = prompt(screen, players);
  const refusal = preview?.refusal?.code === "not_your_turn" ? null : preview?.refusal;
  if (selected.length)
    [title, detail] = [legal?.label ?? preview?.label ?? "", refusal?.message ?? ""];
  else if (followsHint) [title, detail] = [t("dos.hintPass"), ""];

  return (
    <div class={classes("my-side", isMyTurn && "my-turn")}>
      <div class="prompt">
        <small class="my-score">
          <Score match={state.match} seat={players[seat]?.seat ?? 0} />
        </small>
        <p class={classes(selected.length > 0 && refusal && "refused")} role="status">
          <strong>{title}</strong> <span>{detail}</span>
        </p>
        <span class="my-notes">
          {isMyTurn ? <Clock mine /> : <PassTag screen={screen} seat={seat} />}
        </span>
      </div>
      <Hand
        groups={order.groups}
        selected={selected}
        dealt={screen.history.length === 0}
        onTap={tap}
        onArrange={(cards) => order.arrange([cards])}
        onPlay={play}
      />
      <div class="tools">
        <Button look="tool" icon="sort" shortcut="S" onClick={order.sort}>
          {t(order.sortsBySuit ? "sort.suit" : "sort.rank")}
        </Button>
        {settings.hints && (
          <Button look="tool" icon="hint" shortcut="H" off={!canAct} onClick={nextHint}>
            {t("dos.hint")}
          </Button>
        )}
      </div>
      <div class="actions">
        <Button
          look={classes("big", (mustPass || (followsHint && !selected.length)) && "primary")}
          shortcut="P"
          off={!canAct || !screen.can_pass}
          onClick={pass}
        >
          {t("dos.pass")}
        </Button>
        <Button look="big primary" shortcut="Enter" off={!canAct || !legal} onClick={play}>
          {t("dos.play")}
        </Button>
      </div>
    </div>
  );
}

/** What to say while nothing is selected. */
function prompt(screen: DosScreen, players: Player[]): [string, string] {
  if (screen.turn === null) return ["", ""];
  if (screen.turn !== screen.seat)
    return ["", t("dos.waiting", { name: players[screen.turn]?.name ?? "" })];
  const mine = t("table.yourTurn");
  if (screen.opening_card)
    return [mine, t("dos.openWith", { card: cardName(screen.opening_card) })];
  if (!screen.table) return [mine, t("dos.leadAnything")];
  if (!screen.plays.length) return [mine, t("dos.cannotBeat")];
  return [mine, t(screen.can_pass ? "dos.beatOrPass" : "dos.mustBeat")];
}
