import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { closeOnBack } from "../lib/router";
import { Button } from "./Button";
import { Toast } from "./notices";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
  footer?: ComponentChildren;
}

/** A modal panel: from the bottom edge on a phone, in the middle on a desktop. */
export function Modal({ title, onClose, children, footer }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    const forget = closeOnBack(() => element?.close());
    return () => {
      forget();
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a modal dialog natively
    <dialog
      ref={dialog}
      class="modal"
      aria-labelledby={id}
      onClose={() => dialog.current && onClose()}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <header>
        <h2 id={id}>{title}</h2>
        <Button icon="close" label={t("close")} onClick={onClose} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: so that the keyboard can scroll it */}
      <div class="modal-body" tabIndex={0}>
        {children}
      </div>
      {footer && <footer>{footer}</footer>}
      <Toast />
    </dialog>
  );
}

interface ConfirmProps extends Omit<Props, "footer"> {
  yes: string;
  no?: string;
  onYes(): void;
}

/** A second, deliberate step before something that cannot be undone. */
export function Confirm({ yes, no, onYes, ...modal }: ConfirmProps) {
  const confirm = () => {
    modal.onClose();
    onYes();
  };
  const footer = (
    <>
      <Button variant="danger" onClick={confirm}>
        {yes}
      </Button>
      <Button variant="primary" onClick={modal.onClose}>
        {no ?? t("cancel")}
      </Button>
    </>
  );
  return <Modal {...modal} footer={footer} />;
}
