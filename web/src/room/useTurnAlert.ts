import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { prefs } from "../lib/prefs";
import { sound } from "../lib/sound";
import { announce } from "../ui/notices";

const BLINK_MS = 1000;
const VIBRATE_MS = 60;

export const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0;

/** Call the player to a decision: by sound, touch and screen reader, and in the tab's title. */
export function useTurnAlert(decision: string | null, title: string): void {
  useEffect(() => {
    if (!decision) return;
    sound("turn");
    announce(t("table.yourTurn"));
    if (canVibrate && prefs.vibrate.get()) navigator.vibrate(VIBRATE_MS); // ignored while hidden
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
