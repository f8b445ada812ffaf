import { useState } from "preact/hooks";
import { allGameUis } from "../games/lookup";
import { PaceField } from "../home/SettingsForm";
import { remember, type Settings } from "../home/settings";
import { t } from "../i18n";
import { prefs } from "../lib/prefs";
import { Button } from "../ui/Button";
import { SavedSwitch } from "../ui/fields";
import { LanguageField } from "../ui/LanguageField";
import { Confirm, Sheet } from "../ui/Sheet";
import { useRoom } from "./context";
import { Invite } from "./Invite";
import { People, Rename } from "./People";
import { Standings } from "./Standings";

export function Menu({ keyboardHelp, onClose }: { keyboardHelp: string; onClose(): void }) {
  const { state, settings, isHost, hasCompany, tell } = useRoom();
  const [asking, setAsking] = useState<"stop" | "leave" | null>(null);
  const setPace = (pace: Settings["pace"]) => {
    remember(settings.game, { pace });
    tell({ type: "set_pace", pace });
  };
  if (asking) {
    return (
      <Confirm
        title={t(`menu.${asking}`)}
        yes={t(`menu.${asking}`)}
        onYes={() => tell({ type: asking })}
        onClose={onClose}
      >
        <p>{t(`menu.${asking}Help`)}</p>
      </Confirm>
    );
  }
  const footer = (
    <>
      <a class="button" href="/">
        {t("home")}
      </a>
      {hasCompany && <Button onClick={() => setAsking("leave")}>{t("menu.leave")}</Button>}
      {isHost && state.phase !== "over" && (
        <Button onClick={() => setAsking("stop")}>{t("menu.stop")}</Button>
      )}
    </>
  );
  return (
    <Sheet title={t("menu.title")} onClose={onClose} footer={footer}>
      <SavedSwitch store={prefs.sound} label={t("prefs.sound")} help={t("prefs.soundHelp")} />
      <SavedSwitch
        store={prefs.fourColour}
        label={t("prefs.fourColour")}
        help={t("prefs.fourColourHelp")}
      />
      {allGameUis().map(({ Preferences }, index) => Preferences && <Preferences key={index} />)}
      {isHost && <PaceField value={settings.pace} onChange={setPace} />}
      <LanguageField />
      <h3>{t("standings.title")}</h3>
      <Standings />
      {hasCompany && (
        <>
          <h3>{t("people.title")}</h3>
          <People />
        </>
      )}
      <Rename />
      <details class="disclosure">
        <summary>{t("invite.title")}</summary>
        <Invite />
      </details>
      <details class="disclosure">
        <summary>{t("menu.keyboard")}</summary>
        <p class="help lines">{keyboardHelp}</p>
      </details>
    </Sheet>
  );
}
