import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { useUnmutedChat } from "./Chat";
import { useRoom } from "./context";

const START_BAR_PX = 100;
const MOSTLY = 0.9;

/** The lobby's latest line of chat, if it came while the chat was out of sight. It leads there. */
export function UnseenChat() {
  const { welcome } = useRoom();
  const last = useUnmutedChat().at(-1);
  const [isInView, setInView] = useState(false);
  const [seen, setSeen] = useState(0);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (changes) => setInView((changes.at(-1)?.intersectionRatio ?? 0) >= MOSTLY),
      { threshold: MOSTLY, rootMargin: `0px 0px -${START_BAR_PX}px` },
    );
    const lines = document.querySelector(".chat-lines");
    if (lines) observer.observe(lines);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (isInView) setSeen(last?.seq ?? 0);
  }, [isInView, last?.seq]);

  if (isInView || !last || last.seq <= seen || last.member === welcome.member) return null;
  const show = () => document.querySelector(".lobby-chat")?.scrollIntoView();
  return (
    <Button variant="small unseen-chat" icon="chat" onClick={show}>
      <bdi class="name">{last.name}:</bdi> <bdi>{last.text}</bdi>
    </Button>
  );
}
