import { useState } from "preact/hooks";
import type { ChineseReveal } from "../../generated/protocol";
import { api } from "../../lib/api";
import { signed } from "../../lib/format";
import { useKeyed } from "../../lib/hooks";
import { saved, useStore } from "../../lib/storage";
import type { Player } from "../../room/context";
import { StudyRules, useHouse } from "../../study/StudyRules";
import { Button } from "../../ui/Button";
import { Figures } from "../../ui/Figures";
import { Segments, Select } from "../../ui/fields";
import { Page } from "../../ui/Page";
import { Confirm, Sheet } from "../../ui/Sheet";
import { type Kept, KeptHand } from "./KeptHand";
import { ALL_SHOWN } from "./Reveal";
import { ScoreGrid } from "./ScoreGrid";
import { Showdown } from "./Showdown";
import { t } from "./words";

/** A settled deal, with what it takes to put it back. */
interface Tallied {
  points: number[];
  hands: Kept[];
  banker: number;
}

const blank = (name = ""): Kept => ({ name, kind: "set", rows: ["", "", ""] });
const keeper = saved("keeper", {
  hands: [blank(), blank(), blank(), blank()],
  count: 4,
  banker: 0,
  tally: [] as Tallied[],
});

function asSent({ kind, rows: [front, middle, back] }: Kept) {
  if (kind === "surrender") return { surrender: true };
  return kind === "natural" ? { natural: `${front} ${middle} ${back}` } : { front, middle, back };
}

/** Settles deals of Pusoy played with real cards, and keeps their running total. */
export function ScoreKeeper() {
  const settings = useHouse("chinese");
  const { preset, rules } = settings;
  const kept = useStore(keeper);
  const set = (changes: Partial<typeof kept>) => keeper.set({ ...kept, ...changes });
  const hands = kept.hands.slice(0, kept.count);
  const banker = rules.banker === "off" ? null : kept.banker % kept.count;
  const [reveal, setReveal] = useState<ChineseReveal | null>(null);
  const [problem, setProblem] = useKeyed(kept, "");
  const players: Player[] = hands.map(({ name }, seat) => ({
    name: name || t("keeper.player", { number: seat + 1 }),
    ...{ seat, isMe: false, isBot: false },
  }));
  const kinds = ["set", rules.naturals && "natural", rules.surrender && "surrender"].filter(
    Boolean,
  ) as Kept["kind"][];

  const settle = () =>
    api<ChineseReveal>("/study/score", { preset, rules, banker, hands: hands.map(asSent) }).then(
      setReveal,
      (refusal) => setProblem(refusal.message),
    );
  const addToTally = (points: number[]) => {
    setReveal(null);
    set({
      tally: [...kept.tally, { points, hands: kept.hands, banker: kept.banker }],
      hands: kept.hands.map(({ name }) => blank(name)),
      banker: (banker ?? 0) + Number(rules.banker === "rotating"),
    });
    scrollTo(0, 0);
  };

  const undo = () => {
    const last = kept.tally.at(-1);
    if (last) set({ hands: last.hands, banker: last.banker, tally: kept.tally.slice(0, -1) });
  };

  return (
    <Page title={t("keeper.title")} wide>
      <Tally
        players={players}
        tally={kept.tally}
        onUndo={undo}
        onReset={() => set({ tally: [] })}
      />
      <div class="columns">
        <div class="panel">
          <p class="help">{t("keeper.help")}</p>
          <Segments
            label={t("form.players")}
            choices={[2, 3, 4].map((value) => ({ value, label: String(value) }))}
            value={kept.count}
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
          <KeptHand
            key={seat}
            {...{ hand, kinds }}
            number={seat + 1}
            others={hands
              .flatMap((other) => (other === hand || other.kind === "surrender" ? [] : other.rows))
              .join(" ")}
            onChange={(next) =>
              set({ hands: kept.hands.map((old, at) => (at === seat ? next : old)) })
            }
          />
        ))}
      </div>
      <div class="start-bar settle">
        <p class="problem" role="alert">
          {problem}
        </p>
        <Button look="primary big" onClick={settle}>
          {t("keeper.settle")}
        </Button>
      </div>
      {reveal && (
        <Sheet
          title={t("chinese.scores")}
          onClose={() => setReveal(null)}
          footer={
            <Button look="primary" onClick={() => addToTally(reveal.points)}>
              {t("keeper.add")}
            </Button>
          }
        >
          <div class="stack viewer">
            <Showdown {...{ reveal, players, banker }} shown={ALL_SHOWN} own={null} />
            <ScoreGrid {...{ reveal, players }} seat={banker ?? 0} />
          </div>
        </Sheet>
      )}
    </Page>
  );
}

interface TallyProps {
  players: Player[];
  tally: Tallied[];
  onUndo(): void;
  onReset(): void;
}

function Tally({ players, tally, onUndo, onReset }: TallyProps) {
  const [asking, setAsking] = useState(false);
  if (!tally.length) return null;
  const total = (seat: number) => tally.reduce((sum, deal) => sum + (deal.points[seat] ?? 0), 0);
  return (
    <section class="panel stack" aria-labelledby="tally">
      <h2 id="tally">{t("keeper.tally", { count: tally.length })}</h2>
      <Figures figures={players.map(({ name, seat }) => [name, signed(total(seat))])} />
      <div class="buttons">
        <Button look="small quiet" onClick={onUndo}>
          {t("keeper.undo")}
        </Button>
        <Button look="small quiet" onClick={() => setAsking(true)}>
          {t("keeper.reset")}
        </Button>
      </div>
      {asking && (
        <Confirm
          title={t("keeper.reset")}
          yes={t("keeper.reset")}
          onYes={onReset}
          onClose={() => setAsking(false)}
        >
          <p>{t("keeper.resetHelp")}</p>
        </Confirm>
      )}
    </section>
  );
}
