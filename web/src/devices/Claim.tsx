import { useState } from "preact/hooks";
import { t } from "../i18n";
import { go } from "../lib/router";
import { Button } from "../ui/Button";
import { Fan } from "../ui/Card";
import { Form, TextField } from "../ui/fields";
import { toast } from "../ui/notices";
import { useTitle } from "../ui/Page";
import { claim } from "./session";

function useClaim(code: string) {
  const [problem, setProblem] = useState("");
  const send = () =>
    claim(code).then(
      () => {
        toast(t("devices.linked"));
        go("/", true);
      },
      (refusal) => setProblem(refusal.message),
    );
  return { problem, send };
}

export function EnterCode() {
  const [code, setCode] = useState("");
  const { problem, send } = useClaim(code);
  return (
    <section class="panel stack" aria-labelledby="have-a-code">
      <h2 id="have-a-code">{t("devices.have")}</h2>
      <Form class="inline-form code-form" onSubmit={() => code.trim() && send()}>
        <TextField label={t("devices.codeOrKey")} value={code} onInput={setCode} maxLength={200} />
        <button type="submit" class="button">
          {t("devices.link")}
        </button>
      </Form>
      <p class="problem" role="alert">
        {problem}
      </p>
      <p class="help">{t("devices.onlyYours")}</p>
    </section>
  );
}

/** Opening a link never uses it: anyone could send their own, and would then see these cards. */
export function ConfirmLink({ code }: { code: string }) {
  const { problem, send } = useClaim(code);
  useTitle(t("devices.confirm"));
  return (
    <main class="notice-page">
      <Fan cards={["2C", "2S", "2H", "2D"]} size="spread" />
      <h1>{t("devices.confirm")}</h1>
      <div class="panel stack">
        <p>{t("devices.confirmHelp")}</p>
        <p class="help warning">{t("devices.onlyYours")}</p>
        <p class="problem" role="alert">
          {problem}
        </p>
        <Button variant="primary big" onClick={send}>
          {t("devices.confirmYes")}
        </Button>
        <a class="button quiet" href="/">
          {t("cancel")}
        </a>
      </div>
    </main>
  );
}
