import type { ReadCards } from "../generated/protocol";
import { t } from "../i18n";
import { useApi } from "../lib/api";
import { cardName, RANKS, rankOf, SUITS } from "../lib/cards";
import { useSettled } from "../lib/hooks";
import { Pip } from "../ui/Card";

const AS_WRITTEN = /^(?:[2-9TJQKA][CSHD](?: |$))*$/;

/** Typed cards, read by the server's parser. Cards that were tapped in need no reading. */
export function useTypedCards(text: string): { cards: string[]; problem?: string } {
  const words = text.split(" ").filter(Boolean);
  const isPlain = AS_WRITTEN.test(words.join(" ")) && new Set(words).size === words.length;
  const settled = useSettled(text, 400);
  const { data, error } = useApi<ReadCards>(isPlain ? null : "/study/cards", {
    text: settled,
  });
  return isPlain ? { cards: words } : { cards: data?.cards ?? [], problem: error?.message };
}

interface Props {
  chosen: string[];
  /** Cards that someone else holds. */
  taken?: string[];
  most: number;
  onChange(cards: string[]): void;
}

export function CardPicker({ chosen, taken = [], most, onChange }: Props) {
  return (
    <fieldset class="picker" aria-label={t("analyse.deck")}>
      {SUITS.map((suit) => (
        <div key={suit}>
          {RANKS.map((rank) => {
            const card = rank + suit;
            const isChosen = chosen.includes(card);
            return (
              <button
                key={card}
                type="button"
                class={`suit-${suit}`}
                aria-label={cardName(card)}
                aria-pressed={isChosen}
                disabled={!isChosen && (taken.includes(card) || chosen.length >= most)}
                onClick={() =>
                  onChange(isChosen ? chosen.filter((one) => one !== card) : [...chosen, card])
                }
              >
                {rankOf(card)}
                <Pip suit={suit} />
              </button>
            );
          })}
        </div>
      ))}
    </fieldset>
  );
}
