import { useEffect, useState } from "preact/hooks";

/** A value that components can watch. */
export interface Store<T> {
  get(): T;
  set(value: T): void;
  subscribe(listener: () => void): () => void;
}

export function store<T>(initial: T): Store<T> {
  let value = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const listener of [...listeners]) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** A store kept in this browser. Where storage is forbidden it lasts until the page closes. */
export function saved<T>(name: string, fallback: T): Store<T> {
  const key = `pusoy.${name}`;
  const read = (): T => {
    try {
      const found = JSON.parse(localStorage.getItem(key) ?? "null");
      const fits = found !== null && (fallback === null || typeof found === typeof fallback);
      return fits ? found : fallback;
    } catch {
      return fallback;
    }
  };
  const inner = store(read());
  addEventListener("storage", (event) => {
    if (event.key === key) inner.set(read());
  });
  return {
    ...inner,
    set(value) {
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {}
      inner.set(value);
    },
  };
}

export function useStore<T>(source: Store<T>): T {
  const [, setSeen] = useState(source.get);
  useEffect(() => {
    const update = () => setSeen(source.get);
    update();
    return source.subscribe(update);
  }, [source]);
  return source.get();
}
