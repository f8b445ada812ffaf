import { t } from "../i18n";

/** Why a link opens only here. A browser would otherwise break a flag after its dashes. */
export function LocalLinkNote() {
  const parts = t("invite.local").split(/(--[a-z]+(?: [\d.]*\d)?)/);
  return (
    <p class="help warning">
      {parts.map((part, place) =>
        place % 2 ? (
          <span key={part} class="unbroken">
            {part}
          </span>
        ) : (
          part
        ),
      )}
    </p>
  );
}
