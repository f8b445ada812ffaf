import { useEffect, useState } from "preact/hooks";
import type { DeviceLink } from "../generated/protocol";
import { t } from "../i18n";
import { api } from "../lib/api";
import { useOnChange } from "../lib/hooks";
import { Button } from "../ui/Button";
import { LocalLinkNote } from "../ui/LocalLinkNote";
import { showError, toast } from "../ui/notices";
import { ShareLink } from "../ui/ShareLink";
import { playsElsewhere } from "./session";

const LOOK_EVERY_MS = 3000;

/** A code for another device. It goes when its time is up, or when the `count` of devices grows. */
export function ShowCode({ count, onWait }: { count: number; onWait(): void }) {
  const [shown, setShown] = useState<DeviceLink | null>(null);
  useEffect(() => {
    if (!shown) return;
    playsElsewhere.set(true);
    const ends = Date.now() + shown.seconds * 1000; // a phone's timers stop while it sleeps
    const timer = setInterval(() => (Date.now() < ends ? onWait() : setShown(null)), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [shown]);
  useOnChange(count, (before) => {
    if (!shown || count < before) return;
    setShown(null);
    toast(t("devices.added"));
  });
  const make = () => api<DeviceLink>("/guests/link", {}).then(setShown, showError);
  return (
    <section class="panel stack" aria-labelledby="another-device">
      <h2 id="another-device">{t("devices.another")}</h2>
      {shown ? (
        <>
          <QrCode rows={shown.qr} />
          <p class="code centred" translate={false}>
            {shown.code}
          </p>
          <p class="help">{t("devices.scan", { address: shown.link.replace(/#.*/, "") })}</p>
          <ShareLink url={shown.link} />
          <p class="help warning">
            {t("devices.keepSecret", { minutes: Math.ceil(shown.seconds / 60) })}
          </p>
          {shown.link_is_local && <LocalLinkNote />}
        </>
      ) : (
        <>
          <p class="help">{t("devices.anotherHelp")}</p>
          <Button variant="primary" onClick={make}>
            {t("devices.showCode")}
          </Button>
        </>
      )}
    </section>
  );
}

/** Drawn here, because a picture with an address of its own would put the code in logs. */
function QrCode({ rows }: { rows: string[] }) {
  const squares = rows.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const side = rows.length + 8;
  return (
    <svg
      class="device-qr"
      viewBox={`-4 -4 ${side} ${side}`}
      role="img"
      aria-label={t("devices.qr")}
    >
      <path d={squares.join("")} />
    </svg>
  );
}
