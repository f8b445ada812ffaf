import { saved } from "../../lib/storage";
import { SavedSwitch } from "../../ui/fields";
import { t } from "./words";

export const prefs = {
  autoPass: saved("autoPass", false),
  sortBySuit: saved("sortBySuit", false),
};

export function Preferences() {
  return (
    <SavedSwitch
      store={prefs.autoPass}
      label={t("prefs.autoPass")}
      help={t("prefs.autoPassHelp")}
    />
  );
}
