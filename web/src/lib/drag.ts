export interface Drag {
  x: number;
  y: number;
  dx: number;
  dy: number;
}

const DRAG_THRESHOLD_PX = 10;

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
    if (event.pointerId !== down.pointerId || (!drag && Math.hypot(dx, dy) < DRAG_THRESHOLD_PX))
      return;
    drag = { x: event.clientX, y: event.clientY, dx, dy };
    onMove(drag);
  };
  const end = (event: PointerEvent) => {
    if (event.pointerId !== down.pointerId) return;
    listening.abort();
    if (!drag) return;
    swallowClick();
    onEnd(event.type === "pointerup" ? drag : null);
  };
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", end, options);
  addEventListener("pointercancel", end, options);
}

/** A mouse's drag ends in a click, which is no tap. A finger's does not, so the next press counts. */
function swallowClick(): void {
  const over = new AbortController();
  const options = { capture: true, signal: over.signal };
  addEventListener("click", (click) => click.stopPropagation(), options);
  addEventListener("pointerdown", () => over.abort(), options);
  setTimeout(() => over.abort());
}
