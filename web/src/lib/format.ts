import { language } from "../i18n";

/** Points with their sign, and a true minus. */
export function signed(points: number, decimals = 0): string {
  const size = Math.abs(points).toFixed(decimals);
  return Number(size) === 0 ? size : `${points > 0 ? "+" : "−"}${size}`;
}

export const pointsClass = (points: number) => (points > 0 ? "gain" : points < 0 ? "loss" : "even");

export const percent = (chance: number) => `${Math.round(chance * 100)}%`;

/** A room code as it is said: two words. */
export const spacedCode = (code: string) => `${code.slice(0, 4)} ${code.slice(4)}`;

export const dayAndTime = (milliseconds: number) =>
  new Date(milliseconds).toLocaleString(language.get(), {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });

export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
