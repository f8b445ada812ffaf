// As much of a browser as the socket link uses. Import it before anything from src/.

export const TOKEN = "t".repeat(43);

/** Every socket opened, and every HTTP request made, since the last `resetBrowser`. */
export const sockets = [];
export const fetches = [];

class FakeWebSocket {
  static OPEN = 1;
  readyState = 0;
  sent = [];

  constructor(url) {
    this.url = url;
    sockets.push(this);
  }

  send(text) {
    if (this.readyState === 0) throw new Error("Sent on a socket that is still connecting.");
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.readyState = 3;
  }

  get isClosed() {
    return this.readyState === 3;
  }

  // The rest is what the server or the network does.

  async accept() {
    this.readyState = FakeWebSocket.OPEN;
    await this.onopen?.();
  }

  deliver(message) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  drop() {
    this.close();
    this.onclose?.();
  }
}

const events = new EventTarget();
const globals = {
  WebSocket: FakeWebSocket,
  fetch: (url, { method }) =>
    new Promise((resolve, reject) => fetches.push({ url, method, resolve, reject })),
  addEventListener: events.addEventListener.bind(events),
  removeEventListener: events.removeEventListener.bind(events),
  dispatchEvent: events.dispatchEvent.bind(events),
  document: Object.assign(new EventTarget(), { hidden: false, querySelector: () => null }),
  navigator: { languages: ["en"], onLine: true },
  location: { origin: "https://pusoy.test", pathname: "/" },
  history: { state: null },
  localStorage: { getItem: (key) => (key === "pusoy.token" ? JSON.stringify(TOKEN) : null) },
};
// Newer versions of Node have some of these already, and read-only.
for (const [name, value] of Object.entries(globals)) {
  Object.defineProperty(globalThis, name, { value, configurable: true });
}

export function resetBrowser() {
  sockets.length = fetches.length = 0;
  document.hidden = false;
  navigator.onLine = true;
}
