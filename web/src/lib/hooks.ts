import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { TYPED_IN } from "./doubleTap";

/** Single-key shortcuts, which are off while someone types or a modal is open. */
export function useShortcuts(shortcuts: Record<string, (() => void) | false>): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const target = event.target as Element;
      const action = latest.current[event.key.toLowerCase()];
      const modified = event.ctrlKey || event.metaKey || event.altKey;
      const isArrow = event.key.startsWith("Arrow");
      const repeated = event.repeat && !isArrow;
      if (!action || modified || repeated || event.defaultPrevented) return;
      if (target.closest(TYPED_IN) || document.querySelector("dialog[open]")) return;
      if (isArrow && target.closest("[type=radio], [type=range]")) return;
      if (event.key === "Enter" && target.closest("button, a, summary")) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}

/** `action`, which does nothing while a promise that it returned earlier is unsettled. */
export function useOneAtATime(action: () => unknown): () => void {
  const isBusy = useRef(false);
  return () => {
    if (isBusy.current) return;
    const result = action();
    if (!(result instanceof Promise)) return;
    isBusy.current = true;
    result.finally(() => {
      isBusy.current = false;
    });
  };
}

export function useWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = () => setWidth(element.current?.clientWidth ?? 0);
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return width;
}

export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    media.onchange = () => setMatches(media.matches);
    return () => {
      media.onchange = null;
    };
  }, [query]);
  return matches;
}

/** Becomes true once `condition` has held for a while. */
export function useTrueFor(condition: boolean, ms: number): boolean {
  const [hasElapsed, setHasElapsed] = useState(false);
  useEffect(() => {
    const timer = condition ? setTimeout(() => setHasElapsed(true), ms) : 0;
    return () => {
      clearTimeout(timer);
      setHasElapsed(false);
    };
  }, [condition, ms]);
  return condition && hasElapsed;
}

/** State that starts again from `initial` whenever `key` changes. */
export function useKeyedState<T>(key: unknown, initial: T): [T, (value: T) => void] {
  const [held, setHeld] = useState({ key, value: initial });
  return [held.key === key ? held.value : initial, (value) => setHeld({ key, value })];
}

/** Run `effect` when `value` changes, but not on the first render. */
export function useOnChange<T>(value: T, effect: (before: T) => void): void {
  const last = useRef(value);
  useEffect(() => {
    const before = last.current;
    last.current = value;
    if (before !== value) effect(before);
  }, [value]);
}

/** `value`, once it has stopped changing for a moment, as when someone stops typing. */
export function useDebounced<T>(value: T, ms = 250): T {
  const [debounced, setDebounced] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setDebounced(value), ms);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return debounced;
}

let usesKeyboard = false;
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(
    type,
    () => {
      usesKeyboard = type === "keydown";
    },
    true,
  );
}

/** When what had the keyboard's focus has gone, such as a played card, call `focus`. */
export function useRestoreFocus(focus: () => void, change: unknown): void {
  useEffect(() => {
    if (usesKeyboard && document.activeElement === document.body) focus();
  }, [change]);
}
