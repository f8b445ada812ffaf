import { t } from "./words";

/** Whether this seat compares with the banker alone. */
export const facesBanker = (
  { banker, seat }: { banker: number | null; seat: number | null },
  rules: Record<string, unknown>,
) => banker !== null && banker !== seat && rules.banker_only !== false;

/** The blanks of a sentence that says who pays or is paid. */
export function opponents(onlyBanker: boolean) {
  const who = onlyBanker ? "banker" : "each";
  return {
    from: t(`chinese.from.${who}`),
    to: t(`chinese.to.${who}`),
    per: t(`chinese.per.${who}`),
  };
}
