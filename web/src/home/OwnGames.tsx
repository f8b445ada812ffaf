import { useState } from "preact/hooks";
import type { Imported } from "../generated/protocol";
import { t } from "../i18n";
import { api, saveAs } from "../lib/api";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";

const PIECE_BYTES = 200_000;

/** A file that is too long for one request is cut between deals. */
async function piecesOf(file: File): Promise<Blob[]> {
  if (file.size <= PIECE_BYTES) return [file];
  const pieces: Blob[] = [];
  let deals: string[] = [];
  let bytes = 0;
  for (const deal of (await file.text()).split(/^(?=Game:)/m)) {
    const { length } = new TextEncoder().encode(deal);
    if (bytes && bytes + length > PIECE_BYTES) {
      pieces.push(new Blob(deals));
      [deals, bytes] = [[], 0];
    }
    deals.push(deal);
    bytes += length;
  }
  return [...pieces, new Blob(deals)];
}

/** Take a whole History away as a file, or bring one in. */
export function OwnGames({ hasAny, onChange }: { hasAny: boolean; onChange(): void }) {
  const [note, setNote] = useState("");
  const [problem, setProblem] = useState("");
  const [isBusy, setBusy] = useState(false);
  const download = () => {
    setProblem("");
    return saveAs("my-games.pusoy", "/history/record").catch((error) => setProblem(error.message));
  };
  const bringIn = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    const sum = { added: 0, known: 0, skipped: 0 };
    setProblem("");
    setNote("");
    setBusy(true);
    try {
      for (const piece of await piecesOf(file)) {
        const counts = await api<Imported>("/history/import", piece);
        for (const key of ["added", "known", "skipped"] as const) sum[key] += counts[key];
        const told = (["added", "known", "skipped"] as const).filter((key) => sum[key]);
        setNote(told.map((key) => t(`ownGames.${key}`, { count: sum[key] })).join(" "));
      }
    } catch (error) {
      setProblem((error as Error).message);
    }
    input.value = ""; // so that the same file can be chosen again
    setBusy(false);
    onChange();
  };
  return (
    <section class="panel stack" aria-labelledby="own-games">
      <h2 id="own-games">{t("ownGames.title")}</h2>
      <p class="help">{t("ownGames.help")}</p>
      <div class="buttons">
        {hasAny && (
          <Button icon="download" onClick={download}>
            {t("ownGames.download")}
          </Button>
        )}
        <label class="button file-button">
          {isBusy ? <span class="spinner" /> : <Icon name="share" />}
          {t("ownGames.import")}
          <input type="file" disabled={isBusy} onChange={(event) => bringIn(event.currentTarget)} />
        </label>
      </div>
      <p class="own-games-note" role="status">
        {note}
      </p>
      <p class="problem" role="alert">
        {problem}
      </p>
    </section>
  );
}
