import { useState } from "preact/hooks";
import { PaceField } from "../home/SettingsForm";
import { remember, type Settings } from "../home/settings";
import { t } from "../i18n";
import { prefs } from "../lib/prefs";
import { type Store, useStore } from "../lib/storage";
import { Button } from "../ui/Button";
import { Switch } from "../ui/fields";
import { LanguageField } from "../ui/LanguageField";
import { Confirm, Sheet } from "../ui/Sheet";
import { useRoom } from "./context";
import { Invite } from "./Invite";
import { People, Rename } from "./People";
import { Standings } from "./Standings";

function Preference({ name }: { name: "sound" | "fourColour" | "autoPass" }) {
  const kept: Store<boolean> = prefs[name];
  const [label, help] = [t(`prefs.${name}`), t(`prefs.${name}Help`)];
  return <Switch label={label} help={help} value={useStore(kept)} onChange={kept.set} />;
}

export function Menu({ keys, onClose }: { keys: string; onClose(): void }) {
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
      <Preference name="sound" />
      <Preference name="fourColour" />
      <Preference name="autoPass" />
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
        <p class="help lines">{keys}</p>
      </details>
    </Sheet>
  );
}
