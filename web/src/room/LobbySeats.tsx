import { t } from "../i18n";
import { findByName, useGame } from "../lib/games";
import { Button } from "../ui/Button";
import { Avatar } from "./Avatar";
import { playerAt, useRoom } from "./context";
import { MemberName, RemoveButton } from "./People";

export function LobbySeats() {
  return (
    <ol class="rows lobby-seats">
      {useRoom().state.seats.map((_, seat) => (
        <LobbySeat key={seat} seat={seat} />
      ))}
    </ol>
  );
}

function LobbySeat({ seat }: { seat: number }) {
  const { state, settings, isHost, sendCommand } = useRoom();
  const { levels } = useGame(settings.game);
  const place = state.seats[seat];
  const member = state.members.find(({ id }) => id === place?.member);
  const player = playerAt(state, seat);
  const setBot = (bot: string | null) => sendCommand({ type: "set_seat", seat, bot });

  if (member) {
    return (
      <li class="row">
        <Avatar player={player} />
        <MemberName member={member} />
        {player.isMe && (
          <Button variant="small quiet" onClick={() => sendCommand({ type: "sit", seat: null })}>
            {t("lobby.stand")}
          </Button>
        )}
        <RemoveButton member={member} />
      </li>
    );
  }
  const level = place?.bot ? findByName(levels, place.bot).label : null;
  return (
    <li class="row">
      {level ? <Avatar player={player} /> : <span class="avatar empty" />}
      <span class="grow">
        <strong>{place?.name ?? t("lobby.empty")}</strong>
        {level && !isHost && <small>{t("lobby.bot", { level })}</small>}
      </span>
      {(state.seat === null || !isHost) && (
        <Button variant="small" onClick={() => sendCommand({ type: "sit", seat })}>
          {t("lobby.sit")}
        </Button>
      )}
      {isHost && (
        <select
          aria-label={t("lobby.seatHolds", { number: seat + 1 })}
          value={place?.bot ?? ""}
          onChange={(event) => setBot(event.currentTarget.value || null)}
        >
          <option value="">{t(level ? "lobby.noBot" : "lobby.addBot")}</option>
          {levels.map(({ name, label }) => (
            <option key={name} value={name}>
              {t("lobby.bot", { level: label })}
            </option>
          ))}
        </select>
      )}
    </li>
  );
}
