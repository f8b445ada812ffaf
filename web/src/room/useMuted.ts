import { saved, useStore } from "../lib/storage";
import { useRoom } from "./context";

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
