import { t } from "../i18n";

export function DevicesLink() {
  return (
    <a class="button quiet small" href="/devices">
      {t("devices.another")}
    </a>
  );
}
