import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { classes } from "../lib/format";
import { useOnChange } from "../lib/hooks";
import { sound } from "../lib/sound";
import { Icon } from "../ui/Icon";
import { announce } from "../ui/notices";
import { useRoom } from "./context";

const URGENT_SECONDS = 5;

/** Seconds left on the server's clock. Counted from when it arrived, never by the time of day. */
export function useSecondsLeft(): number | null {
  const { state, receivedAt } = useRoom();
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = state.clock ? setInterval(() => tick(performance.now()), 200) : 0;
    return () => clearInterval(timer);
  }, [state.clock === null]);
  if (!state.clock) return null;
  return Math.ceil(Math.max(0, state.clock.remaining - (performance.now() - receivedAt) / 1000));
}

export function Clock({ mine = false }: { mine?: boolean }) {
  const count = useSecondsLeft();
  const isUrgent = count !== null && count <= URGENT_SECONDS;
  useOnChange(isUrgent, () => {
    if (!isUrgent || !mine) return;
    sound("warning");
    announce(t("clock.left", { count }));
  });
  if (count === null) return null;
  return (
    <span
      class={classes("clock", isUrgent && "urgent")}
      role="timer"
      aria-label={t("clock.left", { count })}
    >
      <Icon name="clock" />
      {count}
    </span>
  );
}
