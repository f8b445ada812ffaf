// A second tap never does a second thing, whatever the first has put under the finger.
// Controls that are meant to be pressed in quick succession say so with `data-repeats`.

const DOUBLE_TAP_MS = 500;
const FINGER_PX = 40;
const CONTROLS = "button, a, summary, label, input, select, textarea, dialog";
export const TYPED_IN = "input:not([type=radio], [type=checkbox], [type=range]), select, textarea";

interface Press {
  time: number;
  control: Element;
  repeats: boolean;
  /** The key, or for a tap the place where another would count as the same. */
  where: string | DOMRect;
}

let last: Press | null = null;

const repeats = (control: Element) =>
  control.closest(`[data-repeats], [type=range], ${TYPED_IN}`) !== null;

const isTooSoon = (event: Event, control: Element) =>
  last !== null &&
  event.timeStamp - last.time < DOUBLE_TAP_MS &&
  !(last.repeats && repeats(control));

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onTap(event: MouseEvent): void {
  const { target, clientX: x, clientY: y, timeStamp: time } = event;
  if (!(target instanceof Element) || event.detail === 0) return; // a click made by a key
  // A label passes its click on to its field.
  if (last?.control instanceof HTMLLabelElement && last.control.control === target) {
    last.control = target;
    return;
  }
  const area = last?.where;
  const isSamePlace =
    area instanceof DOMRect && x >= area.left && x < area.right && y >= area.top && y < area.bottom;
  if (isSamePlace && isTooSoon(event, target)) {
    ignore(event);
  } else if (event.type === "click") {
    const control = target.closest(CONTROLS);
    // Only a card's own strip, so that Play can be pressed at once though it is next to the hand.
    const where =
      control && repeats(control)
        ? control.getBoundingClientRect()
        : new DOMRect(x - FINGER_PX, y - FINGER_PX, 2 * FINGER_PX, 2 * FINGER_PX);
    last = control && { time, control, repeats: repeats(control), where };
  }
}

/** What a key would press: the control that has the focus, or the button with that shortcut. */
function controlFor({ key, target }: KeyboardEvent): Element | null {
  if (!(target instanceof Element)) return null;
  if (key === "Enter" || target.matches(TYPED_IN)) return target;
  if (key === " ") return target.matches(CONTROLS) ? target : null;
  return /^[a-z]$/i.test(key) ? document.querySelector(`[aria-keyshortcuts="${key}" i]`) : null;
}

function onKey(event: KeyboardEvent): void {
  const control = event.ctrlKey || event.metaKey || event.altKey ? null : controlFor(event);
  const isHeld = event.repeat && !control?.matches(TYPED_IN);
  if (control && (isHeld || (last?.where === event.key && isTooSoon(event, control)))) {
    ignore(event);
  } else {
    const { timeStamp: time, key: where } = event;
    last = control && { time, control, repeats: repeats(control), where };
  }
}

export function ignoreDoubleTaps(): void {
  addEventListener("mousedown", onTap, true); // which would open a list, or the phone's keyboard
  addEventListener("click", onTap, true);
  addEventListener("keydown", onKey, true);
}
