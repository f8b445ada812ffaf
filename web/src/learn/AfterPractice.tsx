import { settingsFor } from "../home/settings";
import { t } from "../i18n";
import { openRoom } from "../lib/api";
import { useGames } from "../lib/games";
import { playerName } from "../lib/prefs";
import { goBack } from "../lib/router";
import { useRoom } from "../room/context";
import { Button } from "../ui/Button";
import { showError } from "../ui/notices";
import { useLesson } from "./lesson";

/** The way on from a lesson, or from a position tried again. */
export function AfterPractice() {
  const lesson = useLesson();
  const {
    state,
    settings: { game },
  } = useRoom();
  const settings = settingsFor(useGames(), game);
  const play = () => openRoom({ name: playerName(), settings, start: true }).catch(showError);
  return (
    <>
      {lesson && state.deal && <p class="callout">{lesson.closing}</p>}
      <div class="buttons">
        <Button onClick={goBack}>{t(lesson ? "learn.strategy" : "learn.back")}</Button>
        <Button variant="primary" onClick={play}>
          {t("learn.realGame")}
        </Button>
      </div>
    </>
  );
}
