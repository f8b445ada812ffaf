import type { GameUi } from "../types";
import { analysis } from "./analysis";
import { ChineseReplay } from "./ChineseReplay";
import { ChineseTable } from "./ChineseTable";
import { guide } from "./guide";
import { ALL_SHOWN } from "./Reveal";
import { ScoreKeeper } from "./ScoreKeeper";
import { t } from "./words";
import "./styles/index.css";

export const chinese: GameUi = {
  picture: [
    ["QH", "QD", "4C"],
    ["9C", "9D", "JC", "JH", "2D"],
    ["3S", "8S", "TS", "QS", "AS"],
  ],
  Table: ChineseTable,
  keyboardHelp: () => t("chinese.keys"),
  Replay: ChineseReplay,
  replaySteps: { count: ALL_SHOWN + 1, first: ALL_SHOWN },
  analysis,
  guide,
  studyPages: [{ path: "score", title: () => t("keeper.title"), Page: ScoreKeeper }],
};
