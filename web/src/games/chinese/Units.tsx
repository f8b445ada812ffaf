import { pointsClass, signed } from "../../lib/format";
import { Icon } from "../../ui/Icon";
import { t } from "./words";

/** Points won or lost. A row that pays nothing by itself still shows who won it. */
export function Units({ units, won = null }: { units: number; won?: boolean | null }) {
  if (units || won === null) return <strong class={pointsClass(units)}>{signed(units)}</strong>;
  return (
    <strong class={won ? "gain mark" : "loss mark"}>
      <span role="img" aria-label={t(won ? "chinese.won" : "chinese.lost")}>
        <Icon name={won ? "check" : "close"} />
      </span>
    </strong>
  );
}
