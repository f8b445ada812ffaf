import { t } from "../i18n";
import { spacedCode } from "../lib/format";
import { ShareLink } from "../ui/ShareLink";
import { useRoom } from "./context";

export function Invite() {
  const { code, link, link_is_local: isLocal } = useRoom().welcome;
  return (
    <section class="panel invite" aria-label={t("invite.title")}>
      <div>
        <p class="label">{t("invite.code")}</p>
        <p class="code" translate={false}>
          {spacedCode(code)}
        </p>
        <p class="help">{t("invite.help")}</p>
      </div>
      <img src={`/api/rooms/${code}/qr.svg`} width="112" height="112" alt={t("invite.qr")} />
      <ShareLink url={link} />
      {isLocal && <p class="help warning">{t("invite.local")}</p>}
    </section>
  );
}
