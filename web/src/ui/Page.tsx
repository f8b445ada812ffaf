import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { classes } from "../lib/format";
import { goBack } from "../lib/router";
import { Button } from "./Button";
import { Fan } from "./Card";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Pusoy` : "Pusoy";
  }, [title]);
}

/** A heading that takes the focus when it appears, so that screen readers start there. */
export function useFocusOnMount<T extends HTMLElement>() {
  const heading = useRef<T>(null);
  useEffect(() => {
    if (!document.querySelector("dialog[open]") && !document.activeElement?.matches("input")) {
      heading.current?.focus({ preventScroll: true });
    }
  }, []);
  return heading;
}

interface Props {
  title: string;
  children: ComponentChildren;
  tools?: ComponentChildren;
  wide?: boolean;
}

/** Any page but the home page and the table. */
export function Page({ title, children, tools, wide }: Props) {
  useTitle(title);
  return (
    <div class={classes("page", wide && "wide")}>
      <header class="page-bar">
        <Button icon="back" label={t("back")} onClick={goBack} />
        <h1 ref={useFocusOnMount<HTMLHeadingElement>()} tabIndex={-1}>
          {title}
        </h1>
        {tools}
      </header>
      <main>{children}</main>
    </div>
  );
}

export function Loading({ text = t("loading") }: { text?: string }) {
  return (
    <main class="notice-page loading">
      <span class="spinner" />
      <p role="status">{text}</p>
    </main>
  );
}

interface ProblemProps {
  title?: string;
  text: string;
  onRetry?(): void;
  retryLabel?: string;
}

/** A dead end, with its reason and the way out. */
export function Problem(props: ProblemProps) {
  const { title = t("problem.title"), text, onRetry, retryLabel = t("retry") } = props;
  return (
    <main class="notice-page">
      <Fan cards={["3C", "4D", "7S"]} size="spread" />
      <h1>{title}</h1>
      <p role="alert">{text}</p>
      <div class="buttons">
        {onRetry && <Button onClick={onRetry}>{retryLabel}</Button>}
        <a class="button primary" href="/">
          {t("home")}
        </a>
      </div>
    </main>
  );
}
