import type { ChineseAdvice, ChineseArrangement } from "../../generated/protocol";
import { percent, pointsClass, signed } from "../../lib/format";
import { Fan } from "../../ui/Card";
import { opponents } from "./opponents";
import { cardsOf, ROWS } from "./rows";
import { t } from "./words";

interface Props {
  advice: ChineseAdvice;
  /** Whether the hand compares with the banker alone. */
  onlyBanker: boolean;
  onChoose?(cards: string[]): void;
}

/** The solver's best few settings. */
export function Arrangements({ advice, onlyBanker, onChoose }: Props) {
  const { per } = opponents(onlyBanker);
  return (
    <div class="stack">
      {advice.instead && (
        <p class="callout">
          {t(`chinese.instead.${advice.instead}`, { points: signed(advice.expected, 2), per })}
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
            <Arrangement setting={setting} place={index} per={per} />
          </button>
        ) : (
          <div key={index} class="option">
            <Arrangement setting={setting} place={index} per={per} />
          </div>
        ),
      )}
    </div>
  );
}

function Arrangement(props: { setting: ChineseArrangement; place: number; per: string }) {
  const { setting, place, per } = props;
  return (
    <>
      <span class="heading-row">
        <strong>{place ? t("option.other", { number: place + 1 }) : t("option.best")}</strong>
        <strong class={pointsClass(setting.expected)}>
          {signed(setting.expected, 2)} {per}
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
