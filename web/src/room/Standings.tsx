import { t } from "../i18n";
import { classes } from "../lib/format";
import { Icon } from "../ui/Icon";
import { Avatar, Name } from "./Avatar";
import { playerAt, useRoom } from "./context";
import { Score } from "./Seats";

export function Standings() {
  const { state } = useRoom();
  const { match } = state;
  if (!match) return null;
  const scores = match[match.ranked_by] ?? [];
  const order = scores.map((_, seat) => seat).sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
  return (
    <ol class="standings" aria-label={t("standings.title")}>
      {order.map((seat) => {
        const player = playerAt(state, seat);
        const won = match.winners.includes(seat);
        return (
          <li key={seat} class={classes(player.isMe && "me", won && "winner")}>
            <Avatar player={player}>{won && <Icon name="crown" />}</Avatar>
            <Name player={player} />
            <strong>
              <Score match={match} seat={seat} />
            </strong>
          </li>
        );
      })}
    </ol>
  );
}
