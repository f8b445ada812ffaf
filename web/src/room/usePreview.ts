import { useEffect, useState } from "preact/hooks";
import type { Previewed } from "../generated/protocol";
import { language } from "../i18n";
import { useRoom } from "./context";

/** The server's name for an action, and its objection. `isCurrent` is false while it is awaited. */
export function usePreview<T extends Previewed["preview"]>(
  action: Record<string, unknown> | null,
  position: unknown,
): { preview: T | null; isCurrent: boolean } {
  const { request } = useRoom();
  const key = JSON.stringify([action, position, language.get()]);
  const [answer, setAnswer] = useState<{ key: string; preview: T } | null>(null);
  useEffect(() => {
    if (!action) return setAnswer(null);
    let retry = 0;
    let wanted = true;
    const ask = () =>
      request({ type: "preview", action }).then(
        ({ preview }) => wanted && setAnswer({ key, preview: preview as T }),
        (refusal) => {
          if (wanted && refusal.code === "too_fast") retry = setTimeout(ask, 300);
        },
      );
    ask();
    return () => {
      wanted = false;
      clearTimeout(retry);
    };
  }, [key]);
  return { preview: action && (answer?.preview ?? null), isCurrent: answer?.key === key };
}
