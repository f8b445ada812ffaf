import type { ChineseAdvice, ChineseArrangement } from "../../generated/protocol";
import { percent, pointsClass, signed } from "../../lib/format";
import { Fan } from "../../ui/Card";
import { cardsOf, ROWS } from "./rows";
import { t } from "./words";

interface Props {
  advice: ChineseAdvice;
  onChoose?(cards: string[]): void;
}

/** The solver's best few settings. */
export function Arrangements({ advice, onChoose }: Props) {
  return (
    <div class="stack">
      {advice.instead && (
        <p class="callout">
          {t(`chinese.instead.${advice.instead}`, { points: signed(advice.expected, 2) })}
        </p>
      )}
      <p class="help">{t("chinese.arrangeHelp")}</p>
      {advice.settings.map((setting, index) =>
        onChoose ? (
          <button
            key={index}
            type="button"
            class="option"
            onClick={() => onChoose(cardsOf(setting.hand))}
          >
            <Arrangement setting={setting} place={index} />
          </button>
        ) : (
          <div key={index} class="option">
            <Arrangement setting={setting} place={index} />
          </div>
        ),
      )}
    </div>
  );
}

function Arrangement({ setting, place }: { setting: ChineseArrangement; place: number }) {
  return (
    <>
      <span class="heading-row">
        <strong>{place ? t("option.other", { number: place + 1 }) : t("option.best")}</strong>
        <strong class={pointsClass(setting.expected)}>
          {t("chinese.perOpponent", { points: signed(setting.expected, 2) })}
        </strong>
      </span>
      {setting.hand.rows.map((row, index) => (
        <span key={ROWS[index]} class="option-row">
          <Fan cards={row.cards} size="small" />
          <span class="grow">
            {row.label}
            <small>
              {t("chinese.winChance", { chance: percent(setting.win_chances[index] ?? 0) })}
            </small>
          </span>
        </span>
      ))}
    </>
  );
}
