import type { ChineseAdvice } from "../../generated/protocol";
import type { Analysis } from "../types";
import { Arrangements } from "./Arrangements";
import { t } from "./words";

export const analysis: Analysis = {
  handSize: () => ({ fewest: 13, most: 13 }),
  switches: ({ banker }) =>
    banker === "off" ? [] : [{ name: "banker", label: t("analyse.banker") }],
  Advice: ({ advice, rules, switched }) => (
    <Arrangements
      advice={advice as ChineseAdvice}
      onlyBanker={rules.banker !== "off" && rules.banker_only !== false && !switched.banker}
    />
  ),
};
