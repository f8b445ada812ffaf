import { LANGUAGES, language, t } from "../i18n";
import { Segments } from "./fields";
import { Icon } from "./Icon";

const CHOICES = Object.entries(LANGUAGES).map(([value, label]) => ({ value, label }));

export function LanguageField() {
  return (
    <Segments
      label={t("language")}
      choices={CHOICES}
      value={language.get()}
      onChange={language.set}
    />
  );
}

/** Offers the other language under its own name, for someone who cannot read this one. */
export function LanguageButton() {
  const other = CHOICES.find(({ value }) => value !== language.get());
  if (!other) return null;
  return (
    <button
      type="button"
      class="button small quiet"
      lang={other.value}
      onClick={() => language.set(other.value)}
    >
      <Icon name="globe" />
      {other.label}
    </button>
  );
}
