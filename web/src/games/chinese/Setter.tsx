import { useState } from "preact/hooks";
import type {
  ChineseAdvice,
  ChinesePreview,
  ChineseScreen,
  DealShown,
} from "../../generated/protocol";
import { Guide } from "../../learn/lesson";
import { bySuit } from "../../lib/cards";
import { classes } from "../../lib/format";
import { useLasting, useShortcuts } from "../../lib/hooks";
import { Clock } from "../../room/Clock";
import { useRoom } from "../../room/context";
import { useAct } from "../../room/useAct";
import { usePreview } from "../../room/usePreview";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { complain } from "../../ui/notices";
import { Confirm, Sheet } from "../../ui/Sheet";
import { Arrangements } from "./Arrangements";
import { Board } from "./Board";
import { toAction, toRows } from "./rows";
import { useSetting } from "./useSetting";
import { useSettingLesson } from "./useSettingLesson";
import { t } from "./words";

const STALE_MS = 500;

/** Setting a hand: the three rows, the tools, and the ways to put it down. */
export function Setter({ deal, screen }: { deal: DealShown; screen: ChineseScreen }) {
  const { request, settings } = useRoom();
  const { canAct, act } = useAct(deal);
  const { cards, set, undo } = useSetting(deal, screen);
  const action = toAction(cards);
  const { preview, isCurrent } = usePreview<ChinesePreview>(action, deal.id);
  const [advice, setAdvice] = useState<ChineseAdvice | null>(null);
  const [asking, setAsking] = useState<"misSet" | "surrender" | null>(null);
  const [sortsBySuit, setSortsBySuit] = useState(true);

  const lesson = useSettingLesson(cards);
  const fault = preview?.hand?.note;
  const isStale = useLasting(!isCurrent, STALE_MS);
  // The order as dealt is nobody's mistake, so it is only flagged where it blocks confirming.
  const warning = !isStale && (undo || deal.draft || preview?.refusal) ? fault : null;
  const mayArrange = settings.hints && !lesson;
  const canConfirm = canAct && isCurrent && !preview?.refusal && (lesson?.isDone ?? true);
  const confirm = () => canConfirm && (fault ? setAsking("misSet") : act(action));
  const sort = () => {
    const rising = [...screen.hand].reverse();
    set(sortsBySuit ? bySuit(rising, "CDSH") : rising);
    setSortsBySuit(!sortsBySuit);
  };
  const swapRows = () => {
    const [front = [], middle = [], back = []] = toRows(cards);
    set([...front, ...back, ...middle]);
  };
  const arrange = () =>
    request({ type: "hint" }).then((reply) => setAdvice(reply.advice as ChineseAdvice), complain);
  useShortcuts({
    c: confirm,
    s: sort,
    w: swapRows,
    u: undo ?? false,
    a: mayArrange && arrange,
  });

  const { natural, surrender_units: count } = screen;
  return (
    <>
      <div class="cloth board-cloth">
        <Board
          cards={cards}
          labels={isStale ? [] : (preview?.hand?.rows.map((row) => row.label) ?? [])}
          faulty={warning ? preview?.out_of_order : []}
          marked={lesson?.marked}
          onChange={set}
        />
      </div>
      {lesson ? (
        <Guide text={lesson.text} onNext={lesson.onNext} />
      ) : (
        <div class="board-status">
          <p class={classes(warning && "refused")} role="status">
            {" "}
            {warning && <Icon name="warning" />}{" "}
            {warning ??
              t(natural ? "chinese.natural" : "chinese.howTo", {
                natural: natural?.note ?? "",
                count: screen.natural_units,
              })}
          </p>
          <Clock mine />
        </div>
      )}
      <div class="board-tools">
        <Button look="tool" icon="sort" shortcut="S" onClick={sort}>
          {t(sortsBySuit ? "sort.suit" : "sort.rank")}
        </Button>
        <Button look="tool" icon="swap" shortcut="W" onClick={swapRows}>
          {t("chinese.swapRows")}
        </Button>
        <Button look="tool" icon="undo" shortcut="U" off={!undo} onClick={() => undo?.()}>
          {t("chinese.undo")}
        </Button>
        {mayArrange && (
          <Button look="tool" icon="wand" shortcut="A" onClick={arrange}>
            {t("chinese.arrange")}
          </Button>
        )}
      </div>
      <div class="board-actions tap-guard hide-when-away">
        {count > 0 && (
          <Button look="big" off={!canAct} onClick={() => setAsking("surrender")}>
            {t("chinese.surrender")}
          </Button>
        )}
        {natural && (
          <Button look="big primary" off={!canAct} onClick={() => act({ type: "declare" })}>
            {t("chinese.declare", { natural: natural.note ?? "" })}
          </Button>
        )}
        <Button
          look={classes("big", !fault && !natural && "primary")}
          shortcut="C"
          off={!canConfirm}
          onClick={confirm}
        >
          {t("chinese.confirm")}
        </Button>
      </div>
      {advice && (
        <Sheet title={t("chinese.arrange")} onClose={() => setAdvice(null)}>
          <Arrangements
            advice={advice}
            onChoose={(chosen) => {
              setAdvice(null);
              set(chosen);
            }}
          />
        </Sheet>
      )}
      {asking === "misSet" && (
        <Confirm
          title={t("chinese.misSetTitle")}
          yes={t("chinese.misSetYes")}
          no={t("chinese.misSetNo")}
          onYes={() => act(action)}
          onClose={() => setAsking(null)}
        >
          <p>{fault}</p>
          <p class="help">{t("chinese.misSetHelp")}</p>
        </Confirm>
      )}
      {asking === "surrender" && (
        <Confirm
          title={t("chinese.surrender")}
          yes={t("chinese.surrender")}
          onYes={() => act({ type: "surrender" })}
          onClose={() => setAsking(null)}
        >
          <p>{t("chinese.surrenderHelp", { count })}</p>
        </Confirm>
      )}
    </>
  );
}
