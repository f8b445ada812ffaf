import { store } from "./storage";

export const path = store(location.pathname);

// While a modal is open the history has an entry for it, so that Back closes the modal.
const modals = new Set<() => void>();
let afterGoingBack: (() => void) | null = null;

export function go(to: string, replace = false): void {
  if (afterGoingBack) {
    afterGoingBack = () => go(to, replace);
    return;
  }
  if (replace) history.replaceState(history.state, "", to);
  else history[history.state?.modal ? "replaceState" : "pushState"]({ fromHere: true }, "", to);
  path.set(location.pathname);
  scrollTo(0, 0);
}

/** To the page before or, for someone who came by a link, to the home page. */
export function goBack(): void {
  if (history.state?.fromHere) history.back();
  else go("/");
}

/** Let the browser's Back close a modal, until the function returned is called. */
export function closeOnBack(close: () => void): () => void {
  modals.add(close);
  setTimeout(keepModalEntry);
  return () => {
    modals.delete(close);
    setTimeout(keepModalEntry);
  };
}

function keepModalEntry(): void {
  if (afterGoingBack || modals.size > 0 === Boolean(history.state?.modal)) return;
  if (modals.size) {
    history.pushState({ ...history.state, modal: true }, "");
  } else {
    afterGoingBack = keepModalEntry;
    history.back();
  }
}

keepModalEntry(); // after a reload with a modal open

addEventListener("popstate", () => {
  const next = afterGoingBack;
  afterGoingBack = null;
  path.set(location.pathname);
  if (next) next();
  else for (const close of modals) close();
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
