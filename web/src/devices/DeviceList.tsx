import { useState } from "preact/hooks";
import type { DeviceShown, SignOut } from "../generated/protocol";
import { t } from "../i18n";
import { api } from "../lib/api";
import { dayAndTime } from "../lib/format";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Modal";
import { showError } from "../ui/notices";

export function DeviceList({ devices, onChange }: { devices: DeviceShown[]; onChange(): void }) {
  const [asking, setAsking] = useState<SignOut | null>(null);
  if (devices.length < 2) return null;
  const title = t(asking?.device ? "devices.signOut" : "devices.signOutAll");
  return (
    <section class="panel stack" aria-labelledby="signed-in">
      <h2 id="signed-in">{t("devices.list")}</h2>
      <ul class="rows">
        {devices.map(({ id, kind, seen_at: seenAt, is_this: isThis }) => (
          <li key={id} class="row">
            <span class="grow">
              <strong>{kind || t("devices.unknown")}</strong>
              <small>
                {isThis
                  ? t("devices.this")
                  : t("devices.seen", { when: dayAndTime(seenAt * 1000) })}
              </small>
            </span>
            {!isThis && (
              <Button variant="small" onClick={() => setAsking({ device: id })}>
                {t("devices.signOut")}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {devices.length > 2 && (
        <Button onClick={() => setAsking({})}>{t("devices.signOutAll")}</Button>
      )}
      {asking && (
        <Confirm
          title={title}
          yes={title}
          onYes={() => api("/guests/sign-out", asking).then(onChange, showError)}
          onClose={() => setAsking(null)}
        >
          <p>{t("devices.signOutHelp")}</p>
        </Confirm>
      )}
    </section>
  );
}
