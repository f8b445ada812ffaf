import { chosenSettings, completed, type Settings, settingsFor } from "../home/settings";
import { t } from "../i18n";
import { useGame, useGames } from "../lib/games";
import { useStore } from "../lib/storage";
import { Icon } from "../ui/Icon";
import { type Difference, differences } from "./compare";

type Table = Pick<Settings, "game" | "preset" | "rules">;

/** How a table differs from the one on this player's own home page. */
export function useDifferences(table: Table): Difference[] {
  useStore(chosenSettings);
  const game = useGame(table.game);
  return differences(game, completed(game, table).rules, settingsFor(useGames(), game.name).rules);
}

export function Differences({ table }: { table: Table }) {
  const found = useDifferences(table);
  if (!found.length) {
    return (
      <p class="as-usual help">
        <Icon name="check" />
        {t("ours.asUsual")}
      </p>
    );
  }
  return (
    <div class="callout differences">
      <strong>{t("ours.differs", { count: found.length })}</strong>
      <dl>
        {found.map(({ name, label, here, usually }) => (
          <div key={name}>
            <dt>{label}</dt>
            <dd>
              <strong>{here}</strong>
              {usually !== null && <small>{t("ours.usually", { value: usually })}</small>}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
