import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { sound } from "../lib/sound";
import { announce } from "../ui/notices";

const BLINK_MS = 1000;

/** Call the player to a decision: by sound, by screen reader, and in a background tab's title. */
export function useTurnAlert(decision: string | null, title: string): void {
  useEffect(() => {
    if (!decision) return;
    sound("turn");
    announce(t("table.yourTurn"));
    if (document.hidden) navigator.vibrate?.(150);
  }, [decision]);

  useEffect(() => {
    let isDotFilled = false;
    const show = () => {
      isDotFilled = !isDotFilled || !document.hidden;
      document.title = decision
        ? `${isDotFilled ? "●" : "○"} ${t("table.yourTurn")} · ${title}`
        : title;
    };
    show();
    const timer = decision ? setInterval(show, BLINK_MS) : 0;
    return () => clearInterval(timer);
  }, [decision, title]);
}
