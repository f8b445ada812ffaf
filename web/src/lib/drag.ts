export interface Drag {
  x: number;
  y: number;
  dx: number;
  dy: number;
}

const SLOP_PX = 10;

/** Follow a pointer that went down on a card. If it never really moves, it stays a click. */
export function followDrag(
  down: PointerEvent,
  onMove: (drag: Drag) => void,
  onEnd: (drag: Drag | null) => void,
): void {
  if (down.button !== 0 || !down.isPrimary) return;
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let drag: Drag | null = null;

  const move = (event: PointerEvent) => {
    const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
    if (event.pointerId !== down.pointerId || (!drag && Math.hypot(dx, dy) < SLOP_PX)) return;
    drag = { x: event.clientX, y: event.clientY, dx, dy };
    onMove(drag);
  };
  const end = (event: PointerEvent) => {
    if (event.pointerId !== down.pointerId) return;
    listening.abort();
    if (!drag) return;
    const swallow = (click: Event) => click.stopPropagation();
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
    onEnd(event.type === "pointerup" ? drag : null);
  };
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", end, options);
  addEventListener("pointercancel", end, options);
}
