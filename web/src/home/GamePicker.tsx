import { useId } from "preact/hooks";
import { t } from "../i18n";
import { useGames } from "../lib/games";
import { Fan } from "../ui/Card";

// A picture of each game: a hand held in a fan, and a hand set in three rows.
const PICTURES: Record<string, string[][]> = {
  dos: [["2C", "2S", "2H", "2D"]],
  chinese: [
    ["QH", "QD", "4C"],
    ["9C", "9D", "JC", "JH", "2D"],
    ["3S", "8S", "TS", "QS", "AS"],
  ],
};

export function GamePicker({ value, onChange }: { value: string; onChange(game: string): void }) {
  const id = useId();
  return (
    <div class="game-picker" role="radiogroup" aria-label={t("form.game")}>
      {useGames().games.map((game) => {
        const rows = PICTURES[game.name] ?? [];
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
