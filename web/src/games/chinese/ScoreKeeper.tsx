import { useState } from "preact/hooks";
import type { ChineseReveal } from "../../generated/protocol";
import { api } from "../../lib/api";
import { signed } from "../../lib/format";
import { useKeyedState } from "../../lib/hooks";
import { saved, useStore } from "../../lib/storage";
import type { Player } from "../../room/context";
import { StudyRules, useSavedSettings } from "../../study/StudyRules";
import { Button } from "../../ui/Button";
import { Segments, Select } from "../../ui/fields";
import { Confirm, Modal } from "../../ui/Modal";
import { Page } from "../../ui/Page";
import { Stats } from "../../ui/Stats";
import { type EnteredHand, HandForm } from "./HandForm";
import { ALL_SHOWN } from "./Reveal";
import { ScoreGrid } from "./ScoreGrid";
import { Showdown } from "./Showdown";
import { t } from "./words";

/** A settled deal, with what it takes to put it back. */
interface SettledDeal {
  points: number[];
  hands: EnteredHand[];
  banker: number;
}

const blank = (name = ""): EnteredHand => ({ name, kind: "set", rows: ["", "", ""] });
const keeper = saved("keeper", {
  hands: [blank(), blank(), blank(), blank()],
  count: 4,
  banker: 0,
  tally: [] as SettledDeal[],
});

function toRequest({ kind, rows: [front, middle, back] }: EnteredHand) {
  if (kind === "surrender") return { surrender: true };
  return kind === "natural" ? { natural: `${front} ${middle} ${back}` } : { front, middle, back };
}

/** Settles deals of Pusoy played with real cards, and keeps their running total. */
export function ScoreKeeper() {
  const settings = useSavedSettings("chinese");
  const { preset, rules } = settings;
  const stored = useStore(keeper);
  const set = (changes: Partial<typeof stored>) => keeper.set({ ...stored, ...changes });
  const hands = stored.hands.slice(0, stored.count);
  const banker = rules.banker === "off" ? null : stored.banker % stored.count;
  const [reveal, setReveal] = useState<ChineseReveal | null>(null);
  const [problem, setProblem] = useKeyedState(stored, "");
  const players: Player[] = hands.map(({ name }, seat) => ({
    name: name || t("keeper.player", { number: seat + 1 }),
    ...{ seat, isMe: false, isBot: false },
  }));
  const kinds = ["set", rules.naturals && "natural", rules.surrender && "surrender"].filter(
    Boolean,
  ) as EnteredHand["kind"][];

  const settle = () =>
    api<ChineseReveal>("/study/score", { preset, rules, banker, hands: hands.map(toRequest) }).then(
      setReveal,
      (refusal) => setProblem(refusal.message),
    );
  const addToTally = (points: number[]) => {
    setReveal(null);
    set({
      tally: [...stored.tally, { points, hands: stored.hands, banker: stored.banker }],
      hands: stored.hands.map(({ name }) => blank(name)),
      banker: (banker ?? 0) + Number(rules.banker === "rotating"),
    });
    scrollTo(0, 0);
  };

  const undo = () => {
    const last = stored.tally.at(-1);
    if (last) set({ hands: last.hands, banker: last.banker, tally: stored.tally.slice(0, -1) });
  };

  return (
    <Page title={t("keeper.title")} wide>
      <Tally
        players={players}
        tally={stored.tally}
        onUndo={undo}
        onReset={() => set({ tally: [] })}
      />
      <div class="columns">
        <div class="panel">
          <p class="help">{t("keeper.help")}</p>
          <Segments
            label={t("form.players")}
            choices={[2, 3, 4].map((value) => ({ value, label: String(value) }))}
            value={stored.count}
            onChange={(count) => set({ count })}
          />
          {banker !== null && (
            <Select
              label={t("chinese.banker")}
              choices={players.map(({ seat, name }) => ({ value: seat, label: name }))}
              value={banker}
              onChange={(seat) => set({ banker: seat })}
            />
          )}
        </div>
        <StudyRules settings={settings} />
        {hands.map((hand, seat) => (
          <HandForm
            key={seat}
            {...{ hand, kinds }}
            number={seat + 1}
            others={hands
              .flatMap((other) => (other === hand || other.kind === "surrender" ? [] : other.rows))
              .join(" ")}
            onChange={(next) =>
              set({ hands: stored.hands.map((old, at) => (at === seat ? next : old)) })
            }
          />
        ))}
      </div>
      <div class="start-bar settle">
        <p class="problem" role="alert">
          {problem}
        </p>
        <Button variant="primary big" onClick={settle}>
          {t("keeper.settle")}
        </Button>
      </div>
      {reveal && (
        <Modal
          title={t("chinese.scores")}
          onClose={() => setReveal(null)}
          footer={
            <Button variant="primary" onClick={() => addToTally(reveal.points)}>
              {t("keeper.add")}
            </Button>
          }
        >
          <div class="stack viewer">
            <Showdown {...{ reveal, players, banker }} shown={ALL_SHOWN} own={null} />
            <ScoreGrid {...{ reveal, players }} seat={banker ?? 0} />
          </div>
        </Modal>
      )}
    </Page>
  );
}

interface TallyProps {
  players: Player[];
  tally: SettledDeal[];
  onUndo(): void;
  onReset(): void;
}

function Tally({ players, tally, onUndo, onReset }: TallyProps) {
  const [confirming, setConfirming] = useState(false);
  if (!tally.length) return null;
  const total = (seat: number) => tally.reduce((sum, deal) => sum + (deal.points[seat] ?? 0), 0);
  return (
    <section class="panel stack" aria-labelledby="tally">
      <h2 id="tally">{t("keeper.tally", { count: tally.length })}</h2>
      <Stats stats={players.map(({ name, seat }) => [name, signed(total(seat))])} />
      <div class="buttons">
        <Button variant="small quiet" onClick={onUndo}>
          {t("keeper.undo")}
        </Button>
        <Button variant="small quiet" onClick={() => setConfirming(true)}>
          {t("keeper.reset")}
        </Button>
      </div>
      {confirming && (
        <Confirm
          title={t("keeper.reset")}
          yes={t("keeper.reset")}
          onYes={onReset}
          onClose={() => setConfirming(false)}
        >
          <p>{t("keeper.resetHelp")}</p>
        </Confirm>
      )}
    </section>
  );
}
