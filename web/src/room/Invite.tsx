import { t } from "../i18n";
import { spacedCode } from "../lib/format";
import { LocalLinkNote } from "../ui/LocalLinkNote";
import { ShareLink } from "../ui/ShareLink";
import { useRoom } from "./context";
import { useLink } from "./useLink";

export function Invite() {
  const { welcome } = useRoom();
  const { code } = welcome;
  const { link, link_is_local: isLocal } = useLink(welcome);
  // Named after its link, so that it is fetched again when that changes.
  const qr = `/api/rooms/${code}/qr.svg?for=${encodeURIComponent(link)}`;
  return (
    <section class="panel invite" aria-label={t("invite.title")}>
      <div>
        <p class="label">{t("invite.code")}</p>
        <p class="code" translate={false}>
          {spacedCode(code)}
        </p>
        <p class="help">{t("invite.help")}</p>
      </div>
      <img src={qr} width="112" height="112" alt={t("invite.qr")} />
      <ShareLink url={link} />
      {isLocal && <LocalLinkNote />}
    </section>
  );
}
