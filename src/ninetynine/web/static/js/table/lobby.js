// Between games: invite people, seat bots, choose the rules, and deal.

import { t } from "../i18n.js";
import { save } from "../storage.js";
import { command } from "./commands.js";
import { button, byId, h, refill, singleTap } from "./dom.js";
import { ruleSummary } from "./help.js";
import { later } from "./later.js";
import { face, nameOf, shortNameOf } from "./names.js";
import { nameField, peopleList } from "./people.js";
import { tableSettings } from "./settings.js";
import { invitation } from "./share.js";
import { say } from "./speech.js";
import { isHost, isSeated, keepDrawn, screen, state, update } from "./state.js";

/** @import { RoomFrame } from "../protocol.js" */

let built = false;
/** @type {(number | null | undefined)[] | undefined} */
let greeted;

function chooseRules() {
  /** @param {Record<string, unknown>} rules */
  const onChange = (rules) => command({ type: "configure", rules }) && save("rules", rules);
  later(import("../rules/chooser.js"), ({ openRules }) => {
    const { room } = state;
    return room && openRules({ options: room.settings.rules, sheet: room.rules, onChange });
  });
}

/** @param {RoomFrame} room */
function nextStep({ seats, host }) {
  const big = { class: "button primary big" };
  if (!isSeated()) return button(big, () => update({ watching: false }), t("table.take_seat"));
  if (!isHost()) return h("p", {}, t("lobby.waiting_for", { name: shortNameOf(host ?? 0, seats) }));
  if (seats.length < 2) return h("p", {}, t("lobby.needs_company"));
  const start = () => command({ type: "start", game: (state.game?.game ?? 0) + 1 });
  return button({ id: "start", ...big }, singleTap(start), t("lobby.start"));
}

/** @param {RoomFrame} room */
function announceArrivals({ seats }) {
  seats.forEach(({ id }, seat) => {
    if (id != null && greeted?.includes(id) === false) {
      say(t("lobby.arrived", { name: nameOf(seat, seats) }));
    }
  });
  greeted = seats.map(({ id }) => id);
}

/**
 * @param {string} key
 * @param {...import("./dom.js").Child} children
 */
function panel(key, ...children) {
  return h("div", { class: `panel stack ${key}` }, h("h2", {}, t(`lobby.${key}`)), ...children);
}

function build() {
  const parts = [nameField(), peopleList(), ruleSummary(), tableSettings()];
  const [name, people, rules, settings] = parts.map(({ node }) => node);
  const change = button({ id: "change-rules" }, chooseRules, t("lobby.change_rules"));
  const footer = h("div", { class: "next-step" });
  const [invite, players] = [panel("invite", invitation()), panel("players", name, people)];
  const [first, second] = [h("div", { class: "column" }), h("div", { class: "column" })];
  const [rulesPanel, settingsPanel] = [panel("rules", rules, change), panel("settings", settings)];
  byId("lobby").append(first, second, footer);
  keepDrawn(() => {
    const { room } = state;
    if (!room || screen() !== "lobby") return;
    const { seats, you, host } = room;
    for (const { draw } of parts) draw();
    change.hidden = !isHost();
    // A host's first job is to invite; a guest first wants to see who is here, and the rules.
    refill(first, isHost(), () => (isHost() ? [invite, players] : [players, rulesPanel]));
    refill(second, isHost(), () => [isHost() ? rulesPanel : invite, settingsPanel]);
    refill(footer, [you, host, seats.map((seat) => seat.name)], () => [
      h("div", { class: "faces" }, ...seats.map((_, seat) => face(seat, seats))),
      nextStep(room),
    ]);
    announceArrivals(room);
  });
}

export function openLobby() {
  if (!built) build();
  built = true;
  // The button that led here is gone, so start a keyboard or screen reader from the top.
  if (screen() === "lobby") byId("lobby").focus({ preventScroll: true });
}
