import type { ComponentChildren } from "preact";
import { classes } from "../lib/format";
import { useOneAtATime } from "../lib/hooks";
import { Icon, type IconName } from "./Icon";

interface Props {
  /** Return the promise of a request, and further presses are ignored until it is answered. */
  onClick(): unknown;
  children?: ComponentChildren;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  variant?: string;
  /** It keeps the keyboard's focus, unlike a natively disabled button. */
  disabled?: boolean;
  pressed?: boolean;
  shortcut?: string;
  /** Whether a quick second press counts, as it does for a step through a replay. */
  repeats?: boolean;
}

export function Button({
  onClick,
  children,
  icon,
  label,
  variant,
  disabled,
  pressed,
  shortcut,
  repeats,
}: Props) {
  const press = useOneAtATime(onClick);
  return (
    <button
      type="button"
      class={classes(label ? "icon-button" : "button", variant)}
      aria-label={label}
      title={label}
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      data-repeats={repeats}
      // A click on a button of the table leaves the focus where it is, so that Enter still plays.
      onMouseDown={(event) => shortcut && event.preventDefault()}
      onClick={() => disabled || press()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
