// Inviting people, and taking one's own seat to another device.

import { t } from "../i18n.js";
import { button, h } from "./dom.js";
import { token } from "./memory.js";
import { flash } from "./notice.js";
import { page } from "./page.js";

/**
 * A link in a field of its own, so that it can be copied by hand if all else fails.
 * @param {string} id
 * @param {string} label
 * @param {string} url
 */
function linkRow(id, label, url) {
  const field = h("input", { id, readonly: true, value: url, "aria-label": label, dir: "ltr" });
  const copy = async () => {
    field.select();
    // Plain http has no clipboard, and messengers' own browsers often refuse it.
    const copied = await (navigator.clipboard?.writeText(url) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    flash(t(copied ? "lobby.copied" : "lobby.copy_by_hand"));
  };
  return h("div", { class: "link-row" }, field, button({}, copy, t("lobby.copy")));
}

export function invitation() {
  const text = t("lobby.invitation");
  const url = page.invite;
  const whatsapp = `https://wa.me/?text=${encodeURIComponent(`${text} ${url}`)}`;
  // Closing the system's sheet without sharing rejects, and is no error.
  const share = () => navigator.share({ text, url }).catch(() => {});
  const qr = h("img", { src: page.qr, alt: t("lobby.qr_alt"), width: 132, height: 132 });
  const digits = page.code.replace(/(...)(?=.)/g, "$1 ");
  return h(
    "div",
    { class: "invitation stack" },
    h(
      "div",
      { class: "ticket" },
      h(
        "div",
        { class: "stack" },
        h("p", {}, t("lobby.code"), " ", h("b", { dir: "ltr" }, digits)),
        h("a", { class: "button whatsapp", href: whatsapp, target: "_blank" }, t("lobby.whatsapp")),
      ),
      qr,
    ),
    linkRow("invite-link", t("lobby.link"), url),
    "share" in navigator && button({}, share, t("lobby.share")),
    !page.reachable &&
      h(
        "p",
        { class: "muted small" },
        t("lobby.unreachable"),
        " ",
        h("code", {}, "--host 0.0.0.0"),
      ),
  );
}

export function seatLink() {
  return [
    h("p", {}, t("lobby.seat_link_about")),
    linkRow("seat-link", t("lobby.seat_link"), `${page.invite}#seat=${token}`),
  ];
}
