import { useRef } from "preact/hooks";
import { Button } from "./button.tsx";
import { usePage } from "./page.ts";

/** A link in a field of its own, so that it can be copied by hand if all else fails. */
export function LinkRow({ id, label, url }: { id: string; label: string; url: string }) {
  const { t, voice } = usePage();
  const field = useRef<HTMLInputElement>(null);
  async function copy() {
    field.current?.select();
    // Plain http has no clipboard, and messengers' own browsers often refuse it.
    const copied = await (navigator.clipboard?.writeText(url) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    voice.flash(t(copied ? "share.copied" : "share.copy_by_hand"));
  }
  return (
    <div class="link-row">
      <input ref={field} id={id} readOnly value={url} aria-label={label} dir="ltr" />
      <Button onClick={copy}>{t("share.copy")}</Button>
    </div>
  );
}

export function WhatsApp({ text, url, label }: { text: string; url: string; label?: string }) {
  const { t } = usePage();
  const href = `https://wa.me/?text=${encodeURIComponent(`${text}\n${url}`)}`;
  return (
    <a class="button whatsapp" href={href} target="_blank" rel="noreferrer">
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M3 21l1.5-5A9 9 0 1 1 8 19.5zM8 12h0M12 12h0M16 12h0" />
      </svg>
      {label ?? t("share.whatsapp")}
    </a>
  );
}

export function OtherApp({ text, url }: { text: string; url: string }) {
  const { t } = usePage();
  // Closing the system's sheet without sharing rejects, and is no error.
  const share = () => navigator.share({ text, url }).catch(() => {});
  return "share" in navigator ? <Button onClick={share}>{t("share.other")}</Button> : null;
}
