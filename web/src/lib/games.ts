import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameForm, Games } from "../generated/protocol";

/** The server's description of the games: their options, presets, formats and bots. */
export const GamesContext = createContext<Games | null>(null);

export function useGames(): Games {
  return useContext(GamesContext) as Games;
}

export function useGame(name: string): GameForm {
  const { games } = useGames();
  return findByName(games, name);
}

/** The item of that name or, failing that, the first, which is the default. */
export function findByName<T extends { name: string }>(
  items: T[],
  name: string | null | undefined,
): T {
  return items.find((item) => item.name === name) ?? (items[0] as T);
}
