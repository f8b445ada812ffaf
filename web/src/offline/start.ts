import { sendOfflineDeals } from "../lib/api";
import { engine, lastFinished } from "./engine";
import { isSite } from "./site";
import { keepForOffline } from "./versions";

/** What goes on behind the pages. None of it is waited for. */
export function startOffline(): void {
  keepForOffline();
  if (isSite) {
    engine().catch(() => {}); // it shows its own fault
  } else {
    sendOfflineDeals();
    addEventListener("online", sendOfflineDeals);
    lastFinished.subscribe(sendOfflineDeals);
  }
}
