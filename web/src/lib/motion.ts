import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const EASING = "cubic-bezier(.2,.8,.25,1)";

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Make an element arrive from somewhere else on the screen. */
export function flyFrom(element: Element, origin: DOMRect, delay = 0, scale = 0.4): void {
  if (prefersReducedMotion()) return;
  const box = element.getBoundingClientRect();
  const x = origin.x + origin.width / 2 - box.x - box.width / 2;
  const y = origin.y + origin.height / 2 - box.y - box.height / 2;
  element.animate(
    [
      { translate: `${x}px ${y}px`, scale, opacity: scale < 1 ? 0 : 1 },
      { opacity: 1, offset: 0.3 },
      { translate: "0 0", scale: 1, opacity: 1 },
    ],
    { duration: 340, delay, easing: EASING, fill: "backwards" },
  );
}

/** Slide the cards in a container to wherever a render has moved them. New ones are dealt in. */
export function useCardAnimation(container: RefObject<HTMLElement | null>, dealt = false): void {
  const places = useRef(new Map<string, [number, number]>());
  useLayoutEffect(() => {
    const slots = container.current?.querySelectorAll<HTMLElement>("[data-slot]") ?? [];
    const before = places.current;
    places.current = new Map();
    slots.forEach((slot, index) => {
      const name = slot.dataset.slot ?? "";
      const [x, y] = place(slot);
      const [oldX, oldY] = before.get(name) ?? [x, y];
      const face = slot.firstElementChild;
      places.current.set(name, [x, y]);
      if (!face || prefersReducedMotion() || slot.classList.contains("dragged")) return;
      if (dealt && !before.size) {
        flyFrom(face, new DOMRect(innerWidth / 2, innerHeight * 0.3), index * 35);
      } else if (x !== oldX || y !== oldY) {
        const from = { translate: `${oldX - x}px ${oldY - y}px` };
        face.animate([from, { translate: "0 0" }], { duration: 220, easing: EASING });
      }
    });
  });
}

function place(element: HTMLElement): [number, number] {
  const parent = element.offsetParent;
  const [x, y] = parent instanceof HTMLElement ? place(parent) : [0, 0];
  return [x + element.offsetLeft, y + element.offsetTop];
}
