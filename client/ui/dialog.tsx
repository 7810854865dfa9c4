import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { catchBack } from "./back.ts";
import { Button } from "./button.tsx";
import { Icon } from "./icon.tsx";
import { usePage } from "./page.ts";
import { Notice, Speech } from "./speech.tsx";

interface Props {
  title: string;
  class?: string;
  /** Stays in view while the rest scrolls. */
  foot?: ComponentChildren;
  /** By default, the page's one dialog is closed. */
  onClose?: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, foot, onClose, children, class: look = "" }: Props) {
  const { t, dialog } = usePage();
  const node = useRef<HTMLDialogElement>(null);
  const close = onClose ?? (() => dialog.set(null));
  useLayoutEffect(() => {
    const opened = node.current;
    opened?.showModal();
    catchBack();
    opened?.querySelector<HTMLElement>("[data-first]")?.focus();
    // Closing, unlike removing, gives the focus back.
    return () => opened?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Esc is its key
    <dialog
      ref={node}
      class={look}
      aria-label={title}
      onClose={({ currentTarget }) => currentTarget.isConnected && close()}
      onClick={({ target }) => target === node.current && close()}
    >
      <header>
        <h2>{title}</h2>
        <Button look="quiet" aria-label={t("table.close")} onClick={close}>
          <Icon name="close" />
        </Button>
      </header>
      <Notice />
      <div class="stack scroller">{children}</div>
      {foot && <div class="foot">{foot}</div>}
      <Speech />
    </dialog>
  );
}

/** Asks before a step that cannot be taken back. */
export function Confirm(props: { question: string; about?: string; yes: string; act(): unknown }) {
  const { t, dialog } = usePage();
  function agree() {
    dialog.set(null);
    props.act();
  }
  return (
    <Dialog title={props.question} class="confirm">
      {props.about && <p>{props.about}</p>}
      <Button look="primary" onClick={agree}>
        {props.yes}
      </Button>
      <Button onClick={() => dialog.set(null)}>{t("table.cancel")}</Button>
    </Dialog>
  );
}
