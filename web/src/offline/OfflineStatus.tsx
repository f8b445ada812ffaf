import { type Key, t } from "../i18n";
import { path } from "../lib/router";
import { useStore } from "../lib/storage";
import { useReloadAfterUpgrade } from "../room/useReloadAfterUpgrade";
import { Button } from "../ui/Button";
import { retryNow } from "./downloads";
import { received } from "./files";
import type { File } from "./manifest";
import { storeTheRest } from "./saves";
import { friendsServer, isSite } from "./site";
import { consent, type Fault, report, status } from "./status";

const reload = () => location.reload();
const WAYS_ON: Partial<Record<Fault, [Key, () => unknown]>> = {
  failed: ["offline.reload", reload],
  outdated: ["offline.reload", reload],
  savesNewer: ["offline.reload", reload],
  notSaving: ["retry", storeTheRest],
};

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
const sizeOf = (files: File[]) => files.reduce((sum, { size }) => sum + size, 0);

/** Under Play: how far this device is from playing without a signal. */
export function OfflineStatus() {
  const { waitingFor, keeping, isAsking, isStarting, isKept, fault } = useStore(status);
  useReloadAfterUpgrade(undefined, !waitingFor);
  const files = waitingFor ?? (isKept && !isAsking ? null : keeping);
  return (
    <div class="offline-status">
      {fault && <FaultLine fault={fault} />}
      {files ? (
        <Download files={files} isNeeded={waitingFor !== null} />
      ) : (
        <p class="help centred">
          {isStarting ? t("offline.starting") : isKept && t("offline.ready")}
        </p>
      )}
    </div>
  );
}

/** Over any other page, and only for what the player must know now. */
export function OfflineBanner() {
  const { waitingFor, fault } = useStore(status);
  const shown = fault === "notKept" ? null : fault;
  if (useStore(path) === "/" || !(waitingFor || shown)) return null;
  return (
    <div class="offline-status floating">
      {shown && <FaultLine fault={shown} />}
      {waitingFor && <Download files={waitingFor} isNeeded />}
    </div>
  );
}

/** For a page that shows less while the server cannot be reached. */
export function OnlyThisDevice() {
  return useStore(status).isServerDown ? <p class="help centred">{t("offline.onlyHere")}</p> : null;
}

function Download({ files, isNeeded }: { files: File[]; isNeeded: boolean }) {
  const { isAsking, isCut, keeping } = useStore(status);
  const hasDeclined = useStore(consent) === false;
  const total = sizeOf(files);
  const done = sizeOf(
    files.map(({ name, size }) => ({ name, size: Math.min(size, received.get(name) ?? 0) })),
  );
  if (isAsking) {
    const size = megabytes(Math.max(total, sizeOf(keeping ?? [])) - done);
    const agree = () => consent.set(true);
    if (hasDeclined && !isNeeded) {
      return (
        <Button variant="quiet small" icon="download" onClick={agree}>
          {t("offline.offer", { size })}
        </Button>
      );
    }
    return (
      <div class="offline-card">
        <p>{t(isNeeded ? "offline.askNeeded" : "offline.ask", { size })}</p>
        <Button variant="small" icon="download" onClick={agree}>
          {t("offline.download")}
        </Button>
        {!isNeeded && (
          <Button variant="quiet small" onClick={() => consent.set(false)}>
            {t("offline.notNow")}
          </Button>
        )}
      </div>
    );
  }
  const isCore = files.some(({ name }) => name.startsWith("worker-"));
  const needed = isCore ? "offline.loading" : "offline.loadingBots";
  const amounts = { done: megabytes(done), total: megabytes(total) };
  return (
    <>
      <label class="help centred">
        {t(isNeeded ? needed : "offline.keeping", amounts)}
        <progress value={done} max={total} />
      </label>
      {isCut && (
        <div class="offline-card">
          <p role="status">{t("offline.cut")}</p>
          <Button variant="small" onClick={retryNow}>
            {t("retry")}
          </Button>
        </div>
      )}
    </>
  );
}

function FaultLine({ fault }: { fault: Fault }) {
  const [label, action] = WAYS_ON[fault] ?? [];
  const cannotPlay = fault === "unsupported" || fault === "failed";
  return (
    <div class="offline-card">
      <p role="alert">{t(`offline.${fault}`)}</p>
      {label && action && (
        <Button variant="small" onClick={action}>
          {t(label)}
        </Button>
      )}
      {cannotPlay && friendsServer && (
        <a class="button small" href={friendsServer}>
          {t("offline.playOnline")}
        </a>
      )}
      {!(cannotPlay && isSite) && (
        <Button variant="quiet small" onClick={() => report({ fault: null })}>
          {t("close")}
        </Button>
      )}
    </div>
  );
}
