import { store } from "./storage";

export const path = store(location.pathname);

export function go(to: string, replace = false): void {
  if (replace) history.replaceState(history.state, "", to);
  else history.pushState({ fromHere: true }, "", to);
  path.set(location.pathname);
  scrollTo(0, 0);
}

/** To the page before or, for someone who came by a link, to the home page. */
export function goBack(): void {
  if (history.state?.fromHere) history.back();
  else go("/");
}

addEventListener("popstate", () => path.set(location.pathname));

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const plain = !(event.metaKey || event.ctrlKey || event.shiftKey || event.defaultPrevented);
  const isPage = link?.origin === location.origin && !/^\/(api|assets)\//.test(link.pathname);
  if (link && plain && isPage && !link.target && !link.hash) {
    event.preventDefault();
    go(link.pathname + link.search);
  }
});
