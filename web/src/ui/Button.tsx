import type { ComponentChildren } from "preact";
import { classes } from "../lib/format";
import { Icon, type IconName } from "./Icon";

interface Props {
  onClick(): void;
  children?: ComponentChildren;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  look?: string;
  /** It keeps the keyboard's focus, unlike a natively disabled button. */
  off?: boolean;
  pressed?: boolean;
  shortcut?: string;
}

export function Button({ onClick, children, icon, label, look, off, pressed, shortcut }: Props) {
  return (
    <button
      type="button"
      class={classes(label ? "icon-button" : "button", look)}
      aria-label={label}
      title={label}
      aria-disabled={off || undefined}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      // A click on a tool leaves the focus where it is, so that Enter still plays.
      onMouseDown={(event) => look === "tool" && event.preventDefault()}
      onClick={() => off || onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
