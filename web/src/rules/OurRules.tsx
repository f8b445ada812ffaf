import { useState } from "preact/hooks";
import type { Settings } from "../home/settings";
import { t } from "../i18n";
import { useGame, useGames } from "../lib/games";
import { go } from "../lib/router";
import { useStore } from "../lib/storage";
import { isOwnComputer, pagesAt } from "../offline/site";
import { Button } from "../ui/Button";
import { Form, TextField } from "../ui/fields";
import { toast } from "../ui/notices";
import { ShareLink } from "../ui/ShareLink";
import {
  cleanName,
  codeIn,
  type Fault,
  NAME_LENGTH,
  readCode,
  type TableRules,
  writeCode,
} from "./code";
import {
  forget,
  isSameTable,
  playAlike,
  type SavedRules,
  save,
  savedAs,
  savedCodes,
  savedRules,
  settingsOf,
} from "./saved";

export const whyRefused = ({ fault, unknown }: Fault) =>
  unknown ? t("ours.unknown", { unknown }) : t(`ours.${fault}`);

interface PickProps {
  settings: Settings;
  onChange(settings: Settings): void;
  /** For a page that has no match, and so takes only the house rules. */
  onlyRules?: boolean;
}

/** A button for each set of rules that has been saved, and nothing until one has. */
export function PickRules({ settings, onChange, onlyRules }: PickProps) {
  useStore(savedCodes);
  const game = useGame(settings.game);
  const all = savedRules(game);
  if (!all.length) return null;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset's legend cannot share the buttons' line
    <div class="rule-chips" role="group" aria-label={t("ours.title")}>
      <small aria-hidden="true">{t("ours.title")}</small>
      {all.map((one) => (
        <Button
          key={one.code}
          variant="small"
          pressed={(onlyRules ? playAlike : isSameTable)(game, one, settings)}
          onClick={() => onChange({ ...settings, ...settingsOf(one) })}
        >
          <bdi>{one.name}</bdi>
        </Button>
      ))}
    </div>
  );
}

/** Saving and sending a table's rules. On the home page, also removing and opening others. */
export function OurRules({ table, manages }: { table: TableRules; manages?: boolean }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="disclosure our-rules" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {t("ours.title")}
        <small>{t("ours.help")}</small>
      </summary>
      {isOpen && (
        <div key={table.game} class="stack">
          <SaveAndSend table={table} />
          {manages && <SavedList game={table.game} />}
          {manages && <OpenLink />}
        </div>
      )}
    </details>
  );
}

function SaveAndSend({ table }: { table: TableRules }) {
  useStore(savedCodes);
  const game = useGame(table.game);
  const [typed, setTyped] = useState<string | null>(null);
  const shown = typed ?? savedRules(game).find((one) => isSameTable(game, one, table))?.name ?? "";
  const named = { ...table, name: cleanName(shown) };
  const old = savedAs(game, named.name);
  const replaces = old && !isSameTable(game, old, table);
  const submit = () => {
    if (!named.name) return toast(t("ours.nameFirst"));
    save(game, named);
    setTyped(null);
    toast(t("ours.saved", { name: named.name }));
  };
  return (
    <>
      <Form class="inline-form" onSubmit={submit}>
        <NameOfRules value={shown} onInput={setTyped} />
        <button type="submit" class="button">
          {t(replaces ? "ours.replace" : "ours.save")}
        </button>
      </Form>
      {replaces && <p class="help warning">{t("ours.nameTaken")}</p>}
      <p class="help">{t("ours.linkHelp")}</p>
      <ShareLink url={`${pagesAt}/rules/${writeCode(game, named)}`} label={t("ours.link")} />
      {isOwnComputer && <p class="help warning">{t("ours.local")}</p>}
    </>
  );
}

export function NameOfRules(props: { value: string; onInput(name: string): void }) {
  const words = { label: t("ours.name"), placeholder: t("ours.nameExample") };
  return <TextField {...words} maxLength={NAME_LENGTH} {...props} />;
}

function SavedList({ game: name }: { game: string }) {
  useStore(savedCodes);
  const game = useGame(name);
  const [removed, setRemoved] = useState<SavedRules[]>([]);
  const rows = [...savedRules(game), ...removed.filter((one) => !savedAs(game, one.name))];
  const remove = (one: SavedRules) => {
    forget(one.code);
    setRemoved([...removed.filter(({ name }) => name !== one.name), one]);
  };
  return (
    <ul class="rows saved-rules">
      {rows
        .sort((a, b) => a.name.localeCompare(b.name))
        .map((one) => {
          const isKept = savedAs(game, one.name) !== undefined;
          return (
            <li key={one.code} class="heading-row">
              <bdi class={isKept ? undefined : "removed"}>{one.name}</bdi>
              <Button
                variant="small quiet"
                onClick={() => (isKept ? remove(one) : save(game, one))}
              >
                {t(isKept ? "ours.remove" : "form.undo")}
                <span class="visually-hidden">: {one.name}</span>
              </Button>
            </li>
          );
        })}
    </ul>
  );
}

/** For a link that leads to another server or site than this one. */
function OpenLink() {
  const { games } = useGames();
  const [pasted, setPasted] = useState("");
  const [problem, setProblem] = useState("");
  const open = () => {
    const read = readCode(games, codeIn(pasted));
    if ("fault" in read) setProblem(whyRefused(read));
    else go(`/rules/${codeIn(pasted)}`);
  };
  const type = (text: string) => {
    setPasted(text);
    setProblem("");
  };
  return (
    <>
      <Form class="inline-form" onSubmit={() => pasted.trim() && open()}>
        <TextField label={t("ours.paste")} value={pasted} onInput={type} />
        <button type="submit" class="button">
          {t("ours.open")}
        </button>
      </Form>
      <p class="problem" role="alert">
        {problem}
      </p>
    </>
  );
}
