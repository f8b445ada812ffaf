import { store, useStore } from "../lib/storage";

const toastText = store("");
const announcements = store<{ id: number; text: string }[]>([]);
let toastTimer = 0;
let lastLine = 0;

export function toast(text: string): void {
  toastText.set(text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toastText.set(""), 2500 + text.length * 40);
}

export const showError = (error: Error) => toast(error.message);

/** Tell a screen reader what others can see happen. */
export function announce(text: string): void {
  announcements.set([...announcements.get().slice(-7), { id: ++lastLine, text }]);
}

export function Toast() {
  const text = useStore(toastText);
  return (
    <div class="toast" role="alert">
      {text && <p>{text}</p>}
    </div>
  );
}

export function Announcements() {
  return (
    <div class="visually-hidden" role="log" aria-live="polite">
      {useStore(announcements).map((line) => (
        <p key={line.id}>{line.text}</p>
      ))}
    </div>
  );
}
