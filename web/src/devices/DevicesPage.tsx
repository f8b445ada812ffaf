import { useEffect, useState } from "preact/hooks";
import type { Devices } from "../generated/protocol";
import { t } from "../i18n";
import { useApi } from "../lib/api";
import { takeFragment } from "../lib/router";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Modal";
import { showError } from "../ui/notices";
import { Loading, Page, Problem } from "../ui/Page";
import { ConfirmLink, EnterCode } from "./Claim";
import { DeviceList } from "./DeviceList";
import { RecoveryKey } from "./RecoveryKey";
import { ShowCode } from "./ShowCode";
import { forgetMe } from "./session";

export function DevicesPage() {
  const scanned = useScannedCode();
  const { data, error, reload } = useApi<Devices>("/guests/devices");
  if (scanned) return <ConfirmLink code={scanned} />;
  if (location.search === "?forgotten") return <Forgotten />;
  if (!data) return error ? <Problem text={error.message} onRetry={reload} /> : <Loading />;
  return (
    <Page title={t("devices.title")}>
      <ShowCode count={data.devices.length} onWait={reload} />
      <EnterCode />
      <RecoveryKey madeAt={data.key_made_at} onChange={reload} />
      <DeviceList devices={data.devices} onChange={reload} />
      <ForgetMe />
    </Page>
  );
}

/** The code in a link, which is taken out of the address at once. */
function useScannedCode(): string {
  const [code, setCode] = useState(takeFragment);
  useEffect(() => {
    const take = () => {
      const fragment = takeFragment();
      if (fragment) setCode(fragment);
    };
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, []);
  return code;
}

function ForgetMe() {
  const [step, setStep] = useState<"asking" | "working" | null>(null);
  const forget = () => {
    setStep("working");
    forgetMe().catch((error) => {
      setStep(null);
      showError(error);
    });
  };
  return (
    <>
      <Button variant="quiet" disabled={step === "working"} onClick={() => setStep("asking")}>
        {t(step === "working" ? "forget.working" : "forget.title")}
      </Button>
      {step === "asking" && (
        <Confirm
          title={t("forget.title")}
          yes={t("forget.yes")}
          onYes={forget}
          onClose={() => setStep((now) => (now === "asking" ? null : now))}
        >
          <div class="stack">
            <p>{t("forget.what")}</p>
            <p class="help">{t("forget.remains")}</p>
          </div>
        </Confirm>
      )}
    </>
  );
}

function Forgotten() {
  return (
    <main class="notice-page">
      <h1>{t("forget.done")}</h1>
      <p>{t("forget.doneHelp")}</p>
      <a class="button primary" href="/">
        {t("home")}
      </a>
    </main>
  );
}
