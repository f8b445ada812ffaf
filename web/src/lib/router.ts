import { options } from "preact";
import { isSite, root } from "../offline/site";
import { store } from "./storage";

/** On a static site the path is kept after a #, and the query stays before it. */
function addressOf(to: string): string {
  const [, page, query] = /^([^?]*)(.*)/.exec(to) ?? [];
  return isSite ? `${root}${query}${page === "/" ? "" : `#${page}`}` : to;
}

function currentPath(): string {
  if (!isSite) return location.pathname;
  const written = location.hash.startsWith("#/") ? location.hash.slice(1) : "/";
  if (written.includes("?")) history.replaceState(history.state, "", addressOf(written));
  return written.replace(/\?.*/, "");
}

export const path = store(currentPath());

/** Change the address's query, and nothing else. */
export function setQuery(query: URLSearchParams): void {
  history.replaceState(history.state, "", `?${query}${location.hash}`);
}

/** What follows a # in a server's address, which is taken out of it. A static site has none. */
export function takeFragment(): string {
  if (isSite) return "";
  const fragment = location.hash.slice(1);
  history.replaceState(history.state, "", location.pathname + location.search);
  return fragment;
}

// So that every page writes its links in one way, whichever host it is on.
const earlierHook = options.vnode;
options.vnode = (node) => {
  const link = node.props as { href?: string };
  if (isSite && node.type === "a" && link.href?.startsWith("/")) link.href = addressOf(link.href);
  earlierHook?.(node);
};

// While a modal is open the history has an entry for it, so that Back closes the modal.
const modals = new Set<() => void>();
let afterGoingBack: (() => void) | null = null;

export function go(to: string, replace = false): void {
  if (afterGoingBack) {
    afterGoingBack = () => go(to, replace);
    return;
  }
  if (replace) history.replaceState(history.state, "", addressOf(to));
  else
    history[history.state?.modal ? "replaceState" : "pushState"](
      { fromHere: true },
      "",
      addressOf(to),
    );
  path.set(currentPath());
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
  path.set(currentPath());
  if (next) next();
  else for (const close of modals) close();
});

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const plain = !(event.metaKey || event.ctrlKey || event.shiftKey || event.defaultPrevented);
  const to = link && plain && !link.target && !link.hasAttribute("download") && pageOf(link);
  if (to) {
    event.preventDefault();
    go(to);
  }
});

/** The path and query of the page that a link leads to, if it is one of the app's. */
function pageOf({ origin, pathname, search, hash }: HTMLAnchorElement): string | null {
  if (isSite) return origin + pathname === root ? (hash.slice(1) || "/") + search : null;
  const isPage = origin === location.origin && !/^\/(api|assets)\//.test(pathname);
  return isPage && !hash ? pathname + search : null;
}
