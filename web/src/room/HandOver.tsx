import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Modal";
import { ownMember, useRoom } from "./context";

/** For someone who watches: say that an absent player's seat is theirs. */
export function AskHandOver() {
  const room = useRoom();
  const { state, sendCommand } = room;
  const asked = ownMember(room)?.asks_for ?? null;
  if (state.handed_over.some(({ member }) => member === room.welcome.member)) return null;
  if (asked !== null) {
    return (
      <Button variant="small" onClick={() => sendCommand({ type: "ask_hand_over", seat: null })}>
        {t("handOver.stop")}
      </Button>
    );
  }
  return state.can_ask_for.map((seat) => (
    <Button key={seat} variant="small" onClick={() => sendCommand({ type: "ask_hand_over", seat })}>
      {t("handOver.ask", { name: state.seats[seat]?.name ?? "" })}
    </Button>
  ));
}

/** What the host must answer, or what became of this player's own seat. */
export function HandOverNotice() {
  const { state, welcome, isHost, sendCommand } = useRoom();
  const [confirming, setConfirming] = useState("");
  const own = state.handed_over.find(({ member }) => member === welcome.member);
  if (own) {
    return (
      <p class="hand-over">
        {t("handOver.yours", { name: state.seats[own.seat]?.name ?? "" })}
        <Button variant="primary small" onClick={() => sendCommand({ type: "take_back" })}>
          {t("handOver.takeBack")}
        </Button>
      </p>
    );
  }
  const asker = state.members.find(({ asks_for }) => asks_for !== null);
  if (!isHost || !asker || asker.asks_for === null) return null;
  const names = { name: asker.name, owner: state.seats[asker.asks_for]?.name ?? "" };
  const request = `${asker.id} ${asker.asks_for}`; // so that a yes never goes to another one
  const answer = (seat: number | null) =>
    sendCommand({ type: "hand_over", member: asker.id, seat });
  return (
    <>
      <p class="hand-over">
        {t("handOver.asks", names)}
        <span class="buttons">
          <Button variant="small" onClick={() => answer(null)}>
            {t("handOver.no")}
          </Button>
          <Button variant="primary small" onClick={() => setConfirming(request)}>
            {t("handOver.give")}
          </Button>
        </span>
      </p>
      {confirming === request && (
        <Confirm
          title={t("handOver.give")}
          yes={t("handOver.give")}
          onYes={() => answer(asker.asks_for)}
          onClose={() => setConfirming("")}
        >
          <p>{t("handOver.giveHelp", names)}</p>
        </Confirm>
      )}
    </>
  );
}
