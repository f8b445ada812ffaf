import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import type { Refusal } from "../lib/api";
import { classes } from "../lib/format";
import { Button } from "./Button";

/** Refusals that say nothing against the request, so that the same one may work later. */
const PASSING = ["unreachable", "study_busy", "too_fast", "storage_unavailable", "server_fault"];

const mayPass = (error: Refusal | null | undefined) => PASSING.includes(error?.code ?? "");

/** Ask again as soon as the browser has a network again. */
export function useRetryOnline(error: Refusal | null | undefined, retry: () => void): void {
  useEffect(() => {
    if (!mayPass(error)) return;
    addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  }, [error, retry]);
}

interface Props {
  error: Refusal | null | undefined;
  onRetry(): void;
  sticky?: boolean;
}

/** Why a request failed, within a page, and a way to ask again where that could help. */
export function Trouble({ error, onRetry, sticky }: Props) {
  useRetryOnline(error, onRetry);
  return (
    <div class={classes("problem heading-row", sticky && "sticky")} role="alert">
      {error?.message}
      {mayPass(error) && (
        <Button variant="small" onClick={onRetry}>
          {t("retry")}
        </Button>
      )}
    </div>
  );
}
