import "./fakeBrowser.mjs";
import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { RoomLink } from "../src/lib/link";
import { fetches, resetBrowser, sockets, TOKEN } from "./fakeBrowser.mjs";

const WELCOME = { type: "welcome", code: "BAKOMILA", member: 1 };
const REASON = { code: "why", message: "A reason." };
const MINUTE = 60_000;

let link;
let random;

beforeEach(() => {
  resetBrowser();
  mock.timers.enable({ apis: ["setTimeout"] });
  random = 1; // the longest wait that the jitter allows
  mock.method(Math, "random", () => random);
  link = new RoomLink("BAKOMILA", { name: "Ana" });
  link.open();
});

afterEach(() => {
  link.close();
  mock.reset();
});

const socket = () => sockets.at(-1);
const status = () => link.view.get().status;
const sent = (type) => socket().sent.filter((message) => message.type === type);
const flushPromises = () => new Promise(setImmediate);

/** How many milliseconds pass until `condition` holds: Infinity if a minute is not enough. */
function timeUntil(condition) {
  for (let ms = 0; ms <= MINUTE; ms++) {
    if (condition()) return ms;
    mock.timers.tick(1);
  }
  return Infinity;
}

async function welcome() {
  await socket().accept();
  socket().deliver(WELCOME);
}

/** Wait for the next HTTP check and answer it. Gives the length of the wait. */
async function passBackoff() {
  const before = fetches.length;
  const wait = timeUntil(() => fetches.length > before);
  fetches.at(-1).resolve({ ok: true });
  await flushPromises();
  return wait;
}

/** How long each of several drops in a row is followed by silence. */
async function backoffs(count) {
  const waits = [];
  while (waits.length < count) {
    socket().drop();
    waits.push(await passBackoff());
  }
  return waits;
}

function wake() {
  dispatchEvent(new Event("online"));
  dispatchEvent(new Event("offline"));
  document.dispatchEvent(new Event("visibilitychange"));
}

async function assertNothingMoreHappens() {
  const activity = () => [sockets.length, fetches.length, socket().sent.length];
  const before = activity();
  await flushPromises();
  mock.timers.tick(MINUTE);
  wake();
  mock.timers.tick(MINUTE);
  assert.deepEqual(activity(), before);
  assert.ok(sockets.every(({ isClosed }) => isClosed));
  assert.equal(status(), "closed");
}

test("it says hello, and is online once welcomed", async () => {
  assert.equal(socket().url, "wss://pusoy.test/api/rooms/BAKOMILA/socket");
  await socket().accept();
  assert.deepEqual(socket().sent, [{ type: "hello", token: TOKEN, language: "en", name: "Ana" }]);
  assert.equal(status(), "connecting");
  socket().deliver(WELCOME);
  assert.equal(status(), "online");
});

test("a socket has 4 s to open, and a second more after each failure, up to 10 s", async () => {
  const waits = [];
  while (waits.length < 8) {
    waits.push(timeUntil(() => socket().isClosed));
    await passBackoff();
  }
  assert.deepEqual(waits, [4000, 5000, 6000, 7000, 8000, 9000, 10_000, 10_000]);
});

test("a socket that opens and is never welcomed times out too", async () => {
  await socket().accept();
  const wait = timeUntil(() => socket().isClosed);
  assert.equal(wait, 4000);
});

test("it pings 6 s after the last message, and an answer keeps the socket", async () => {
  await welcome();
  mock.timers.tick(5999);
  socket().deliver({ type: "chat", lines: [] });
  for (const count of [1, 2, 3]) {
    const wait = timeUntil(() => sent("ping").length === count);
    assert.equal(wait, 6000);
    mock.timers.tick(4999);
    socket().deliver({ type: "ack", id: "ping" });
  }
  assert.deepEqual([sockets.length, socket().isClosed, status()], [1, false, "online"]);
});

test("a ping unanswered for 5 s replaces the socket", async () => {
  await welcome();
  timeUntil(() => sent("ping").length);
  const wait = timeUntil(() => socket().isClosed);
  assert.deepEqual([wait, status()], [5000, "connecting"]);
  await passBackoff();
  sockets[0].deliver(WELCOME); // too late to count
  assert.deepEqual([sockets.length, status()], [2, "connecting"]);
});

test("the backoff doubles up to 3 s, and a welcome starts it again", async () => {
  assert.deepEqual(await backoffs(7), [200, 400, 800, 1600, 3000, 3000, 3000]);
  await welcome();
  assert.deepEqual(await backoffs(2), [200, 400]);
});

test("jitter takes at most half off the backoff", async () => {
  random = 0;
  assert.deepEqual(await backoffs(6), [100, 200, 400, 800, 1500, 1500]);
});

for (const outcome of ["resolve", "reject"]) {
  test(`it reconnects only after an HTTP check, which may ${outcome}`, async () => {
    socket().drop();
    timeUntil(() => fetches.length);
    await flushPromises();
    assert.deepEqual([fetches[0].method, fetches[0].url, sockets.length], ["HEAD", "/healthz", 1]);
    fetches[0][outcome]();
    await flushPromises();
    assert.equal(sockets.length, 2);
  });
}

test("an HTTP check that hangs is given 5 s, and its late answer is ignored", async () => {
  socket().drop();
  timeUntil(() => fetches.length);
  const wait = timeUntil(() => sockets.length === 2);
  assert.equal(wait, 5000);
  fetches[0].resolve({ ok: true });
  await flushPromises();
  assert.deepEqual([sockets.length, socket().isClosed], [2, false]);
});

test("a page that comes back into view pings at once, and a hidden one does nothing", async () => {
  await welcome();
  document.hidden = true;
  wake();
  assert.deepEqual([sockets.length, sent("ping").length], [1, 0]);
  document.hidden = false;
  document.dispatchEvent(new Event("visibilitychange"));
  assert.equal(sent("ping").length, 1);
  const wait = timeUntil(() => socket().isClosed);
  assert.equal(wait, 5000);
});

test("losing the network gives up the socket, and its return skips the backoff", async () => {
  await welcome();
  navigator.onLine = false;
  dispatchEvent(new Event("offline"));
  assert.deepEqual([sockets[0].isClosed, status()], [true, "connecting"]);
  socket().drop();
  navigator.onLine = true;
  dispatchEvent(new Event("online"));
  assert.equal(sockets.length, 3);
  mock.timers.tick(3000);
  assert.deepEqual([sockets.length, fetches.length], [3, 0]);
});

test("a request is sent again after each welcome, with one id, until it is answered", async () => {
  const reply = link.send({ type: "say", text: "early" });
  await welcome();
  link.send({ type: "say", text: "later" });
  const [early, later] = sent("say");
  assert.deepEqual([early.text, later.text], ["early", "later"]);
  assert.notEqual(early.id, later.id);

  await backoffs(1);
  await welcome();
  assert.deepEqual(sent("say"), [early, later]);
  socket().deliver({ type: "ack", id: early.id });
  assert.deepEqual(await reply, { type: "ack", id: early.id });

  await backoffs(1);
  await welcome();
  assert.deepEqual(sent("say"), [later]);
});

test("a refusal is an answer too", async () => {
  await welcome();
  const reply = link.send({ type: "start" });
  socket().deliver({ type: "refused", id: sent("start")[0].id, reason: REASON });
  await assert.rejects(reply, REASON);
  await backoffs(1);
  await welcome();
  assert.deepEqual(sent("start"), []);
});

test("chat needs no state after it, and lines that come again are kept once", async () => {
  await welcome();
  socket().deliver({ type: "state", seq: 3 });
  socket().deliver({ type: "chat", lines: [{ seq: 4 }] });
  socket().deliver({ type: "chat", lines: [{ seq: 4 }, { seq: 7 }] });
  assert.deepEqual(link.view.get().chat, [{ seq: 4 }, { seq: 7 }]);
});

test("it comes back to a server that closes and asks for a retry", async () => {
  await welcome();
  socket().deliver({ type: "closed", reason: REASON, retry: true });
  assert.equal(await passBackoff(), 200);
  assert.deepEqual([sockets.length, link.view.get().reason], [2, REASON]);
});

test("a server that closes for good stops everything", async () => {
  await welcome();
  socket().deliver({ type: "closed", reason: REASON, retry: false });
  assert.deepEqual(link.view.get().reason, REASON);
  await assertNothingMoreHappens();
});

const MOMENTS = {
  "while opening": () => {},
  "while online": welcome,
  "while a ping is unanswered": () => welcome().then(() => timeUntil(() => sent("ping").length)),
  "during the backoff": () => socket().drop(),
  "during the HTTP check": () => {
    socket().drop();
    timeUntil(() => fetches.length);
  },
};
for (const [moment, reach] of Object.entries(MOMENTS)) {
  test(`closing ${moment} stops everything`, async () => {
    await reach();
    link.close();
    fetches[0]?.resolve({ ok: true });
    await assertNothingMoreHappens();
  });
}
