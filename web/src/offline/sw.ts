// The service worker only serves what the page has kept, so it is the same in every version.

interface FetchEvent extends Event {
  request: Request;
  preloadResponse?: Promise<Response | undefined>;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}

const worker = globalThis as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: FetchEvent) => void): void;
};
const root = worker.registration.scope;
const isSite = location.search === "?site";
const SERVER_WAIT_MS = 3000;

const kept = (url: string) =>
  caches.match(url, { cacheName: `pusoy:${root}` }).catch(() => undefined);

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => {
  // So that a server's page is asked for while this worker is still waking.
  const preload = isSite ? undefined : worker.registration.navigationPreload?.enable();
  event.waitUntil(Promise.all([worker.clients.claim(), preload]));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(root)) return;
  const path = request.url.slice(root.length).replace(/[?#].*/, "");
  const fromNetwork = async () => (await event.preloadResponse) ?? fetch(request);
  const keptFirst = async (url: string) => (await kept(url)) ?? fromNetwork();
  if (path.startsWith("assets/")) event.respondWith(keptFirst(request.url));
  else if (request.mode !== "navigate") return;
  else if (isSite && /^(index\.html)?$/.test(path)) event.respondWith(keptFirst(root));
  else if (/^(api\/|healthz)/.test(path)) event.respondWith(fromNetwork());
  else if (!isSite) event.respondWith(serversPage(fromNetwork()));
});

/** A server's own page matches its version, so the kept one is only for when it does not answer. */
async function serversPage(asked: Promise<Response>): Promise<Response> {
  const late = new Promise<null>((resolve) => setTimeout(resolve, SERVER_WAIT_MS, null));
  const answer = await Promise.race([asked.catch(() => null), late]);
  return answer && answer.status < 500 ? answer : ((await kept(root)) ?? asked);
}

export {};
