import { useState } from "preact/hooks";
import type { Opened } from "../generated/protocol";
import { t } from "../i18n";
import { api } from "../lib/api";
import { findByName, useGames } from "../lib/games";
import { go } from "../lib/router";
import { Icon } from "../ui/Icon";
import { toast } from "../ui/notices";

export function OpenRecord() {
  const { games } = useGames();
  const [deals, setDeals] = useState<Opened["deals"]>([]);
  const [problem, setProblem] = useState("");
  const open = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    setProblem("");
    setDeals([]);
    await api<Opened>("/replays", file).then(
      ({ deals, unfinished }) => {
        if (unfinished) toast(t("replay.unfinished", { count: unfinished }));
        if (deals.length === 1) go(`/replay/${deals[0]?.id}`);
        else setDeals(deals);
      },
      (refusal) => setProblem(refusal.message),
    );
    input.value = ""; // so that the same file can be chosen again once it is mended
  };
  return (
    <section class="panel stack" aria-label={t("replay.open")}>
      <label class="button file-button">
        {t("replay.open")}
        <input type="file" onChange={(event) => open(event.currentTarget)} />
      </label>
      <p class="help centred">{t("replay.openHelp")}</p>
      <p class="problem" role="alert">
        {problem}
      </p>
      <ol class="rows">
        {deals.map(({ id, game, names }, index) => (
          <li key={id}>
            <a class="row" href={`/replay/${id}`} target="_blank" rel="noopener">
              <span class="grow">
                <strong>
                  {t("replay.deal", { number: index + 1 })} · {findByName(games, game).label}
                </strong>
                <small dir="auto">{names.join(", ")}</small>
              </span>
              <Icon name="next" />
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}
