import { useState } from "preact/hooks";
import { setQuery } from "../lib/router";

/** A choice among `count` that lives in the address, so that a reload, Back and a link keep it. */
export function useInAddress<Usual extends number | null>(
  name: "seat" | "step" | "only",
  count: number,
  usual: Usual,
): [number | Usual, (value: number | Usual) => void] {
  const [value, setValue] = useState<number | Usual>(() => {
    const asked = new URLSearchParams(location.search).get(name) ?? "";
    return /^\d+$/.test(asked) && Number(asked) < count ? Number(asked) : usual;
  });
  const set = (next: number | Usual) => {
    setValue(next);
    const query = new URLSearchParams(location.search);
    if (next === null) query.delete(name);
    else query.set(name, String(next));
    try {
      setQuery(query);
    } catch {} // Safari refuses more than ten a second, which a dragged slider can reach
  };
  return [value, set];
}
