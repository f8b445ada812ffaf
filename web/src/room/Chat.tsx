import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChatLine } from "../generated/protocol";
import { t } from "../i18n";
import { useGames } from "../lib/games";
import { saved, useStore } from "../lib/storage";
import { Button } from "../ui/Button";
import { Form } from "../ui/fields";
import { useRoom } from "./context";

const PHRASES = ["luck", "nice", "hurry", "ouch", "again", "thanks"] as const;
const EVERYONE = 0;
const muted = saved("muted", [] as string[]);

export function useMuted() {
  const { code } = useRoom().welcome;
  const keys = useStore(muted);
  const key = (member: number) => `${code}.${member}`;
  const isMuted = (member: number) => keys.includes(key(member));
  const toggle = (member: number) =>
    muted.set(
      isMuted(member) ? keys.filter((k) => k !== key(member)) : [...keys.slice(-99), key(member)],
    );
  return { isMuted, toggle };
}

/** The chat, less whatever this player has muted. */
export function useUnmutedChat(): ChatLine[] {
  const { chat, welcome } = useRoom();
  const { isMuted } = useMuted();
  return chat.filter(
    ({ member }) => member === welcome.member || !(isMuted(EVERYONE) || isMuted(member)),
  );
}

export function Chat() {
  const { sendCommand, welcome } = useRoom();
  const lines = useUnmutedChat();
  const { isMuted, toggle } = useMuted();
  const [text, setText] = useState("");
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    list.current?.scrollTo(0, list.current.scrollHeight);
  }, [lines.at(-1)?.seq]);

  const send = async () => {
    if (!text.trim()) return;
    setText("");
    if (!(await sendCommand({ type: "say", text }))) setText((typed) => typed || text);
  };
  return (
    <div class="chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: so that the keyboard can scroll it */}
      <div ref={list} class="chat-lines" role="log" aria-label={t("chat.title")} tabIndex={0}>
        {lines.length === 0 && (
          <p class="help">{t(isMuted(EVERYONE) ? "chat.muted" : "chat.empty")}</p>
        )}
        {lines.map((line) => (
          <p key={line.seq} class={line.member === welcome.member ? "chat-line mine" : "chat-line"}>
            <bdi class="name">{line.name}</bdi> <bdi>{line.text}</bdi>
          </p>
        ))}
      </div>
      <div class="phrases">
        {PHRASES.map((phrase) => (
          <Button
            key={phrase}
            variant="small"
            onClick={() => sendCommand({ type: "say", text: t(`phrase.${phrase}`) })}
          >
            {t(`phrase.${phrase}`)}
          </Button>
        ))}
        <Button variant="small quiet" onClick={() => toggle(EVERYONE)}>
          {t(isMuted(EVERYONE) ? "chat.unmuteAll" : "chat.muteAll")}
        </Button>
      </div>
      <Form class="inline-form" onSubmit={send}>
        <input
          type="text"
          dir="auto"
          aria-label={t("chat.message")}
          placeholder={t("chat.message")}
          maxLength={useGames().chat_length}
          enterKeyHint="send"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          {t("chat.send")}
        </button>
      </Form>
    </div>
  );
}
