import type { RoomCard } from "../generated/protocol";
import { t } from "../i18n";
import { api, enterRoom } from "../lib/api";
import { useShortcuts } from "../lib/hooks";
import { playerName } from "../lib/prefs";
import { Button } from "../ui/Button";
import { showError } from "../ui/notices";

export function Stepper({
  step,
  last,
  onStep,
}: {
  step: number;
  last: number;
  onStep(step: number): void;
}) {
  const by = (change: number) => () => onStep(Math.min(last, Math.max(0, step + change)));
  useShortcuts({ arrowleft: by(-1), arrowright: by(1) });
  return (
    <div class="stepper" data-repeats>
      <Button icon="first" label={t("replay.first")} disabled={step === 0} onClick={by(-last)} />
      <Button icon="back" label={t("replay.previous")} disabled={step === 0} onClick={by(-1)} />
      <input
        type="range"
        max={last}
        value={step}
        aria-label={t("replay.step")}
        aria-valuetext={t("replay.stepOf", { step, of: last })}
        onInput={(event) => onStep(Number(event.currentTarget.value))}
      />
      <Button icon="next" label={t("replay.next")} disabled={step === last} onClick={by(1)} />
      <Button icon="last" label={t("replay.last")} disabled={step === last} onClick={by(last)} />
    </div>
  );
}

export function RetryButton({ id, seat, step }: { id: string; seat: number; step: number }) {
  const retry = () =>
    api<RoomCard>(`/replays/${id}/retry`, { seat, step, name: playerName() }).then(
      enterRoom,
      showError,
    );
  return (
    <Button icon="undo" onClick={retry}>
      {t("replay.retry")}
    </Button>
  );
}
