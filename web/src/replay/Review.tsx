import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Review } from "../games/types";
import type { ReviewProgress, Study } from "../generated/protocol";
import { language, t } from "../i18n";
import { Refusal, stream } from "../lib/api";
import { useKeyedState } from "../lib/hooks";
import type { Player } from "../room/context";
import { Button } from "../ui/Button";
import { Select } from "../ui/fields";

export function useReview(id: string, seat: number, atOnce: boolean) {
  const [attempt, setAttempt] = useState(Number(atOnce));
  const [found, setFound] = useKeyedState<{
    progress?: ReviewProgress;
    review?: Review;
    problem?: string;
  }>(`${seat}/${attempt}`, {});
  useEffect(() => {
    if (!attempt) return;
    const abort = new AbortController();
    const read = async () => {
      for await (const line of stream<Study["review_line"]>(
        `/replays/${id}/review?seat=${seat}`,
        abort.signal,
      )) {
        if (line.type === "refused") throw new Refusal(line.reason);
        if (line.type === "review") return setFound({ review: line.review });
        setFound({ progress: line });
      }
    };
    read().catch((error) => abort.signal.aborted || setFound({ problem: error.message }));
    return () => abort.abort();
  }, [id, seat, attempt, language.get()]);
  const isWorking = attempt > 0 && !found.review && !found.problem;
  return {
    ...found,
    review: found.review ?? null,
    isWorking,
    start: () => setAttempt(attempt + 1),
  };
}

interface Props {
  players: Player[];
  seat: number;
  reviewing: ReturnType<typeof useReview>;
  onSeat(seat: number): void;
  children: ComponentChildren;
}

export function ReviewPanel({ players, seat, reviewing, onSeat, children }: Props) {
  const { progress, review, problem, isWorking, start } = reviewing;
  const [done, total] = [progress?.done ?? 0, progress?.total || 1];
  const panel = useRef<HTMLElement>(null);
  // On a phone the review is below the table.
  useEffect(() => {
    if (isWorking || review) panel.current?.scrollIntoView({ block: "nearest" });
  }, [isWorking]);
  const choices = players.map(({ seat, name }) => ({ value: seat, label: name }));
  return (
    <section ref={panel} class="panel stack review" aria-labelledby="review">
      <h2 id="review">{t("review.title")}</h2>
      <Select label={t("review.player")} choices={choices} value={seat} onChange={onSeat} />
      {isWorking && (
        <label class="stack help">
          {progress?.waiting
            ? t("review.waiting")
            : progress
              ? t("review.working", { done, total })
              : t("loading")}
          <progress value={done} max={total} />
        </label>
      )}
      <p class="problem" role="alert">
        {problem}
      </p>
      {!review && !isWorking && (
        <Button variant="primary" icon="chart" onClick={start}>
          {t("review.start", { name: players[seat]?.name ?? "" })}
        </Button>
      )}
      {children}
      <p class="help">{t("review.help")}</p>
    </section>
  );
}
