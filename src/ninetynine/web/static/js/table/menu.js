// Everything that is not the game itself, one tap away from it.

import { lang, t } from "../i18n.js";
import { command } from "./commands.js";
import { button, h } from "./dom.js";
import { openKeys } from "./help.js";
import { prefer, preferences } from "./memory.js";
import { page } from "./page.js";
import { nameField, peopleList } from "./people.js";
import { keepRecord } from "./record.js";
import { tableSettings } from "./settings.js";
import { invitation, seatLink } from "./share.js";
import { checkbox, confirmFirst, fold, openSheet } from "./sheet.js";
import { isRunning, isSeated, keepDrawn, screen, update } from "./state.js";

function preferenceSwitches() {
  const switches = Object.entries(preferences()).map(([name, on]) => {
    const { node, input } = checkbox(t(`lobby.prefer.${name}`), (now) => {
      prefer(/** @type {import("./memory.js").Preference} */ (name), now);
      update();
    });
    input.checked = on;
    return node;
  });
  return h("div", {}, ...switches);
}

function languageLinks() {
  const links = Object.entries(page.languages).map(([code, name]) => {
    const current = code === lang;
    const look = current ? "button primary" : "button";
    return h(
      "a",
      { class: look, href: `?lang=${code}`, lang: code, "aria-current": current && "true" },
      name,
    );
  });
  return h("nav", { class: "row", "aria-label": t("lobby.language") }, ...links);
}

function leave() {
  const go = () => {
    if (!command({ type: "leave" })) return;
    // Going only once the seat is given up, or a slow network would lose the message.
    keepDrawn(() => {
      if (isSeated()) return;
      keepRecord();
      location.assign(page.root);
    });
  };
  if (isRunning()) confirmFirst(t("lobby.really_leave"), t("lobby.leave"), go);
  else go();
}

export function openMenu() {
  const parts = [nameField(), peopleList(), tableSettings()];
  const [name, people, settings] = parts.map(({ node }) => node);
  // The lobby shows these itself.
  const atTable = screen() === "table";
  const children = [
    languageLinks(),
    fold(t("lobby.preferences"), preferenceSwitches()),
    atTable && fold(t("lobby.players"), name, people),
    atTable && fold(t("lobby.settings"), settings),
    atTable && fold(t("lobby.invite"), invitation()),
    isSeated() && fold(t("lobby.move_seat"), ...seatLink()),
    h(
      "div",
      { class: "row" },
      button({}, openKeys, t("lobby.keys")),
      h("a", { class: "button", href: page.root }, t("table.home")),
      isSeated() && button({}, leave, t("lobby.leave")),
    ),
  ];
  openSheet("menu", t("table.menu"), children, () => {
    for (const { draw } of parts) draw();
  });
}
