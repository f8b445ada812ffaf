import { useState } from "preact/hooks";
import type { RecoveryKey as Key } from "../generated/protocol";
import { t } from "../i18n";
import { api } from "../lib/api";
import { dayAndTime } from "../lib/format";
import { saveFile } from "../lib/saveFile";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Modal";
import { showError } from "../ui/notices";
import { playsElsewhere } from "./session";

export function RecoveryKey({ madeAt, onChange }: { madeAt: number | null; onChange(): void }) {
  const [key, setKey] = useState("");
  const [isAsking, setAsking] = useState(false);
  const make = () =>
    api<Key>("/guests/key", {}).then((made) => {
      setKey(made.key);
      playsElsewhere.set(true);
      onChange();
    }, showError);
  const save = () => {
    const note = t("key.file", { address: `${location.origin}/devices` });
    saveFile("pusoy-recovery-key.txt", `${key}\n\n${note}\n`);
  };
  return (
    <section class="panel stack" aria-labelledby="recovery-key">
      <h2 id="recovery-key">{t("key.title")}</h2>
      {key ? (
        <>
          <p class="code recovery-key" translate={false}>
            {key}
          </p>
          <p class="help warning">{t("key.once")}</p>
          <Button icon="download" onClick={save}>
            {t("key.save")}
          </Button>
        </>
      ) : (
        <>
          <p class="help">
            {madeAt ? t("key.made", { when: dayAndTime(madeAt * 1000) }) : t("key.help")}
          </p>
          <Button icon="lock" onClick={madeAt ? () => setAsking(true) : make}>
            {t(madeAt ? "key.replace" : "key.make")}
          </Button>
        </>
      )}
      {isAsking && (
        <Confirm
          title={t("key.replace")}
          yes={t("key.replace")}
          onYes={make}
          onClose={() => setAsking(false)}
        >
          <p>{t("key.replaceHelp")}</p>
        </Confirm>
      )}
    </section>
  );
}
