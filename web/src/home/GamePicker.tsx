import { useId } from "preact/hooks";
import { gameUi } from "../games/lookup";
import { t } from "../i18n";
import { useGames } from "../lib/games";
import { Fan } from "../ui/Card";

export function GamePicker({ value, onChange }: { value: string; onChange(game: string): void }) {
  const id = useId();
  return (
    <div class="game-picker" role="radiogroup" aria-label={t("form.game")}>
      {useGames().games.map((game) => {
        const rows = gameUi(game.name).picture;
        return (
          <label key={game.name} class="game-tile">
            <input
              type="radio"
              name={id}
              checked={game.name === value}
              aria-label={game.label}
              aria-describedby={`${id}-${game.name}`}
              onChange={() => onChange(game.name)}
            />
            <span class="game-picture" aria-hidden="true">
              {rows.map((cards) => (
                <Fan key={cards[0]} cards={cards} size={rows.length > 1 ? "stacked" : "spread"} />
              ))}
            </span>
            <strong>{game.label}</strong>
            <small id={`${id}-${game.name}`}>{game.help}</small>
          </label>
        );
      })}
    </div>
  );
}
