import { useState } from "preact/hooks";
import type { ScoredTable } from "../../generated/protocol";
import { api } from "../../lib/api";
import { useOnChange } from "../../lib/hooks";
import { saved, useStore } from "../../lib/storage";
import type { Player } from "../../room/context";
import { StudyRules, useStudySettings } from "../../study/StudyRules";
import { Button } from "../../ui/Button";
import { NumberField, Segments, Select } from "../../ui/fields";
import { Modal } from "../../ui/Modal";
import { Page } from "../../ui/Page";
import { HandForm, nameAt } from "./HandForm";
import {
  broughtBack,
  type EnteredHand,
  type Keeper,
  NEW_KEEPER,
  renamed,
  replacedAt,
  settled,
  sharedName,
  takenBack,
  winners,
} from "./keeper";
import { ALL_SHOWN } from "./Reveal";
import { ScoreGrid } from "./ScoreGrid";
import { Showdown } from "./Showdown";
import { Tally } from "./Tally";
import { t } from "./words";

const keeper = saved("keeper", NEW_KEEPER);

function toRequest({ kind, rows: [front, middle, back] }: EnteredHand) {
  if (kind === "surrender") return { surrender: true };
  return kind === "natural" ? { natural: `${front} ${middle} ${back}` } : { front, middle, back };
}

/** Settles deals of Pusoy played with real cards, and keeps their running total. */
export function ScoreKeeper() {
  const study = useStudySettings("score", "chinese");
  const { preset, rules } = study.settings;
  const stored = useStore(keeper);
  const set = (changes: Partial<Keeper>) => keeper.set({ ...stored, ...changes });
  const setHand = (seat: number, changes: Partial<EnteredHand>) =>
    set({ hands: stored.hands.map((old, at) => (at === seat ? { ...old, ...changes } : old)) });
  const hands = stored.hands.slice(0, stored.count);
  const banker = rules.banker === "off" ? null : stored.banker % stored.count;
  const [reveal, setReveal] = useState<ScoredTable | null>(null);
  const [problem, setProblem] = useState("");
  useOnChange(JSON.stringify([stored, rules]), () => setProblem(""));
  const players: Player[] = hands.map(({ name }, seat) => ({
    name: nameAt(name, seat),
    ...{ seat, isMe: false, isBot: false },
  }));
  const kinds = ["set", rules.naturals && "natural", rules.surrender && "surrender"].filter(
    Boolean,
  ) as EnteredHand["kind"][];

  const settle = () => {
    const entered = keeper.get();
    const twice = sharedName(entered);
    if (twice) return setProblem(t("keeper.sameName", { name: twice }));
    const named = players.map(({ name, seat }) => ({
      name,
      ...toRequest(entered.hands[seat] as EnteredHand),
    }));
    return api<ScoredTable>("/study/score", { preset, rules, banker, hands: named }).then(
      (scored) => {
        setProblem("");
        setReveal(scored);
      },
      (refusal) => {
        setReveal(null);
        setProblem(refusal.message);
      },
    );
  };
  const declare = (seat: number) => {
    setHand(seat, { kind: "natural" });
    return settle();
  };
  const addToTally = (points: number[]) => {
    setReveal(null);
    study.setRules(study.settings); // so that the home page cannot change them in mid-tally
    keeper.set(settled(stored, points, (banker ?? 0) + Number(rules.banker === "rotating")));
    scrollTo(0, 0);
  };

  return (
    <Page title={t("keeper.title")} wide>
      <Tally
        tally={stored.tally}
        winners={winners(stored)}
        onUndo={() => keeper.set(takenBack(stored))}
        onReset={() => set({ tally: [], aside: [] })}
      />
      {stored.aside?.length ? (
        <div class="panel stack" role="status">
          <p>{t("keeper.aside", { count: stored.aside.length })}</p>
          <div class="buttons">
            <Button variant="small" onClick={() => keeper.set(broughtBack(stored))}>
              {t("keeper.bringBack")}
            </Button>
            <Button variant="small quiet" onClick={() => set({ aside: [] })}>
              {t("keeper.discard")}
            </Button>
          </div>
        </div>
      ) : null}
      <div class="columns">
        <div class="panel">
          <p class="help">{t("keeper.help")}</p>
          <Segments
            label={t("form.players")}
            choices={[2, 3, 4].map((value) => ({ value, label: String(value) }))}
            value={stored.count}
            onChange={(count) => set({ count })}
          />
          <NumberField
            label={t("form.target")}
            help={t("keeper.targetHelp")}
            range={[0, 10_000]}
            value={stored.target ?? 0}
            defaultValue={0}
            onChange={(target) => set({ target })}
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
        <StudyRules {...study} />
        {hands.map((hand, seat) => (
          <HandForm
            key={seat}
            {...{ hand, kinds }}
            number={seat + 1}
            others={hands
              .flatMap((other) => (other === hand || other.kind === "surrender" ? [] : other.rows))
              .join(" ")}
            replaced={replacedAt(stored, seat)}
            onChange={(next) => setHand(seat, next)}
            onSamePerson={() => keeper.set(renamed(stored, seat))}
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
            {reveal.undeclared.map(({ seat, natural }) => (
              <p key={seat} class="callout stack">
                {t("keeper.undeclared", { name: players[seat]?.name ?? "", natural })}
                <Button variant="small" onClick={() => declare(seat)}>
                  {t("keeper.declare")}
                </Button>
              </p>
            ))}
            <Showdown {...{ reveal, players, banker }} shown={ALL_SHOWN} own={null} />
            <ScoreGrid {...{ reveal, players }} seat={banker ?? 0} />
          </div>
        </Modal>
      )}
    </Page>
  );
}
