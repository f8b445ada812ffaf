import { t } from "../i18n";
import { isSite } from "../offline/site";

export function DevicesLink() {
  if (isSite) return null;
  return (
    <a class="button small" href="/devices">
      {t("devices.another")}
    </a>
  );
}
