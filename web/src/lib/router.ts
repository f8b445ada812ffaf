import { store } from "./storage";

export const path = store(location.pathname);

// While a sheet is open the history has an entry for it, so that Back closes the sheet.
const sheets = new Set<() => void>();
let afterGoingBack: (() => void) | null = null;

export function go(to: string, replace = false): void {
  if (afterGoingBack) {
    afterGoingBack = () => go(to, replace);
    return;
  }
  if (replace) history.replaceState(history.state, "", to);
  else history[history.state?.sheet ? "replaceState" : "pushState"]({ fromHere: true }, "", to);
  path.set(location.pathname);
  scrollTo(0, 0);
}

/** To the page before or, for someone who came by a link, to the home page. */
export function goBack(): void {
  if (history.state?.fromHere) history.back();
  else go("/");
}

/** Let the browser's Back close a sheet, until the function returned is called. */
export function closeOnBack(close: () => void): () => void {
  sheets.add(close);
  setTimeout(keepSheetEntry);
  return () => {
    sheets.delete(close);
    setTimeout(keepSheetEntry);
  };
}

function keepSheetEntry(): void {
  if (afterGoingBack || sheets.size > 0 === Boolean(history.state?.sheet)) return;
  if (sheets.size) {
    history.pushState({ ...history.state, sheet: true }, "");
  } else {
    afterGoingBack = keepSheetEntry;
    history.back();
  }
}

keepSheetEntry(); // after a reload with a sheet open

addEventListener("popstate", () => {
  const next = afterGoingBack;
  afterGoingBack = null;
  path.set(location.pathname);
  if (next) next();
  else for (const close of sheets) close();
});

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const plain = !(event.metaKey || event.ctrlKey || event.shiftKey || event.defaultPrevented);
  const isPage = link?.origin === location.origin && !/^\/(api|assets)\//.test(link.pathname);
  if (link && plain && isPage && !link.target && !link.hash) {
    event.preventDefault();
    go(link.pathname + link.search);
  }
});
