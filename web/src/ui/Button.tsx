import type { ComponentChildren } from "preact";
import { classes } from "../lib/format";
import { Icon, type IconName } from "./Icon";

interface Props {
  onClick(): void;
  children?: ComponentChildren;
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  variant?: string;
  /** It keeps the keyboard's focus, unlike a natively disabled button. */
  disabled?: boolean;
  pressed?: boolean;
  shortcut?: string;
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
}: Props) {
  return (
    <button
      type="button"
      class={classes(label ? "icon-button" : "button", variant)}
      aria-label={label}
      title={label}
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      // A click on a tool leaves the focus where it is, so that Enter still plays.
      onMouseDown={(event) => variant === "tool" && event.preventDefault()}
      onClick={() => disabled || onClick()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
