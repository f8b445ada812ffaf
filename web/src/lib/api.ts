import { useEffect, useState } from "preact/hooks";
import type { Games, Guest, NewRoom, Reason, RoomCard } from "../generated/protocol";
import { language, t } from "../i18n";
import { go } from "./router";
import { saved } from "./storage";

export class Refusal extends Error {
  readonly code: string;
  constructor(reason: Reason) {
    super(reason.message);
    this.code = reason.code;
  }
}

export const token = saved("token", "");
let pendingGuest: Promise<Guest> | null = null;

/** This browser's secret, which holds its seats and its history. */
export async function guestToken(): Promise<string> {
  if (!/^[\w-]{43}$/.test(token.get())) {
    pendingGuest ??= call<Guest>("/guests/resume", {}, "").finally(() => {
      pendingGuest = null;
    });
    const guest = await pendingGuest;
    if (!/^[\w-]{43}$/.test(token.get())) token.set(guest.token); // unless another tab was quicker
  }
  return token.get();
}

/** GET, or with a body, POST. A refusal or a lost connection throws a `Refusal`. */
export async function api<T>(route: string, body?: object): Promise<T> {
  return call(route, body, await guestToken());
}

const unreachable = () => new Refusal({ code: "unreachable", message: t("link.unreachable") });

async function call<T>(route: string, body: object | undefined, bearer: string): Promise<T> {
  const response = await request(route, body, bearer);
  return response.json().catch(() => Promise.reject(unreachable()));
}

async function request(
  route: string,
  body: object | undefined,
  bearer: string,
  signal?: AbortSignal,
) {
  const url = `/api${route}${route.includes("?") ? "&" : "?"}language=${language.get()}`;
  const response = await fetch(url, {
    method: body ? "POST" : "GET",
    headers: bearer ? { Authorization: `Bearer ${bearer}` } : {},
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    signal,
  }).catch(() => null);
  if (response?.ok) return response;
  const answer = await response?.json().catch(() => null);
  throw answer?.reason ? new Refusal(answer.reason) : unreachable();
}

export interface Fetched<T> {
  data: T | null;
  error: Refusal | null;
  reload(): void;
}

/** The answer to a request, asked again when it changes. The last answer stays meanwhile. */
export function useApi<T>(route: string | null, body?: object): Fetched<T> {
  const [answer, setAnswer] = useState<Omit<Fetched<T>, "reload">>({ data: null, error: null });
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (route === null) return setAnswer({ data: null, error: null });
    let wanted = true;
    api<T>(route, body).then(
      (data) => wanted && setAnswer({ data, error: null }),
      (error) => wanted && setAnswer((last) => ({ data: last.data, error })),
    );
    return () => {
      wanted = false;
    };
  }, [route, JSON.stringify(body), attempt, language.get()]);
  return { ...answer, reload: () => setAttempt((count) => count + 1) };
}

/** Each line of an answer that comes as a stream of JSON lines. */
export async function* stream<T>(route: string, signal: AbortSignal): AsyncGenerator<T> {
  const response = await request(route, undefined, await guestToken(), signal);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const chunk = await reader?.read().catch(() => null);
    if (!chunk || chunk.done) throw unreachable(); // the reader stops at the last line, before this
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}

export const loadGames = () => call<Games>("/games", undefined, "");

export async function openRoom(request: NewRoom): Promise<void> {
  enterRoom(await api<RoomCard>("/rooms", request));
}

export function enterRoom(room: { code: string }): void {
  go(`/r/${room.code}`);
}
