import { useRef } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "./Button";
import { toast } from "./notices";

export function ShareLink({ url, label = t("invite.link") }: { url: string; label?: string }) {
  const field = useRef<HTMLInputElement>(null);
  const copy = async () => {
    field.current?.select();
    // Over plain HTTP on a LAN there is no clipboard API, but the old command still works.
    const copied = await (navigator.clipboard?.writeText(url) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    toast(t(copied ? "invite.copied" : "invite.copyByHand"));
  };
  return (
    <div class="share-link">
      <input ref={field} type="text" readOnly value={url} aria-label={label} />
      <Button icon="copy" onClick={copy}>
        {t("invite.copy")}
      </Button>
      {"share" in navigator && (
        <Button
          icon="share"
          label={t("invite.share")}
          onClick={() => navigator.share({ url }).catch(() => {})}
        />
      )}
    </div>
  );
}
