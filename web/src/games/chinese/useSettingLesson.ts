import { useEffect, useState } from "preact/hooks";
import { useLesson } from "../../learn/lesson";
import { fromAction, ROWS, type RowName, toRows } from "./rows";
import { t } from "./words";

/** The first row that the learner has yet to build, and then the steps that only explain. */
export function useSettingLesson(cards: string[]) {
  const steps = useLesson()?.steps ?? [];
  const lacking = steps.map(({ row, action }) => {
    const index = ROWS.indexOf(row as RowName);
    const [wanted = [], held = []] = [fromAction(action), cards].map((all) => toRows(all)[index]);
    return wanted.filter((card) => !held.includes(card));
  });
  const unbuilt = lacking.findIndex((missing) => missing.length);
  const [toRead, setToRead] = useState(0);
  useEffect(() => {
    if (unbuilt >= 0) setToRead(unbuilt + 1);
  }, [unbuilt]);

  const index = unbuilt >= 0 ? unbuilt : Math.min(toRead, steps.length - 1);
  const step = steps[index];
  if (!step) return null;
  const isDone = unbuilt < 0 && index === steps.length - 1;
  const onNext = unbuilt < 0 && !isDone ? () => setToRead(index + 1) : undefined;
  const text = index ? step.text : `${step.text} ${t("chinese.howTo")}`;
  return { text, marked: lacking[index], isDone, onNext };
}
