// Who is at the table, and what the host may do about it.

import { t } from "../i18n.js";
import { command, sit } from "./commands.js";
import { button, h, icon, refill } from "./dom.js";
import { face, nameOf } from "./names.js";
import { confirmFirst, openSheet } from "./sheet.js";
import { isHost, isRunning, isSeated, state } from "./state.js";

/** @import { RoomFrame, Settings } from "../protocol.js" */
/** @import { Part } from "./sheet.js" */

const MOST_SEATS = 6;
const LEVELS = /** @type {const} */ (["easy", "medium", "hard"]);

/** @param {(bots: Settings["bots"]) => unknown} edit changes the list in place */
function changeBots(edit) {
  // Bots that gave way to people are dropped, or removing one would only bring the next.
  const bots = state.room?.seats.flatMap(({ id, bot }) => (id == null && bot ? [bot] : [])) ?? [];
  edit(bots);
  command({ type: "configure", bots });
}

/**
 * @param {number} number which bot, from 0
 * @param {string} name
 * @param {string} level
 */
function botControls(number, name, level) {
  const options = LEVELS.map((value) =>
    h("option", { value, selected: value === level }, t(`lobby.level.${value}`)),
  );
  const label = t("lobby.level_of", { name });
  const select = h("select", { id: `level-${number}`, "aria-label": label }, ...options);
  select.addEventListener("change", () => {
    changeBots((bots) => bots.splice(number, 1, LEVELS[select.selectedIndex]));
  });
  const remove = { class: "button quiet", "aria-label": t("lobby.remove", { name }) };
  return [
    select,
    button(remove, () => changeBots((bots) => bots.splice(number, 1)), icon("close")),
  ];
}

/**
 * @param {number} id
 * @param {string} name
 */
function personControls(id, name) {
  const remove = () =>
    confirmFirst(t("lobby.really_remove", { name }), t("lobby.remove", { name }), () =>
      command({ type: "remove", id }),
    );
  const handOver = () =>
    command({ type: "hand_over", id }) && document.querySelector("dialog")?.close();
  const open = () =>
    openSheet("person", name, [
      button({}, handOver, t("lobby.hand_over", { name })),
      button({}, remove, t("lobby.remove", { name })),
    ]);
  const label = t("lobby.options_for", { name });
  return [
    button({ id: `person-${id}`, class: "button quiet", "aria-label": label }, open, icon("menu")),
  ];
}

/**
 * @param {RoomFrame} room
 * @param {number} seat
 */
function row({ seats, you, host }, seat) {
  const { id, bot, present, wins } = seats[seat];
  const name = nameOf(seat, seats);
  const editable = isHost() && id == null && !isRunning();
  const facts = [
    seat === you && t("lobby.you"),
    seat === host && t("lobby.host"),
    bot && !editable && t(id == null ? `lobby.level.${bot}` : "lobby.left"),
    !present && !bot && t("table.tag.away"),
    wins && t("table.tally", { count: wins }),
  ];
  const botNumber = seat - seats.filter((other) => other.id != null).length;
  const manageable = isHost() && id != null && !bot && seat !== you;
  return h(
    "li",
    {},
    face(seat, seats),
    h(
      "p",
      {},
      h("b", {}, name),
      " ",
      h("span", { class: "muted" }, facts.filter(Boolean).join(" · ")),
    ),
    ...(editable ? botControls(botNumber, name, String(bot)) : []),
    ...(manageable ? personControls(id, name) : []),
  );
}

/** @returns {Part} */
export function peopleList() {
  const node = h("div", { class: "stack" });
  const addBot = () => changeBots((bots) => bots.push(bots.at(-1) ?? "medium"));
  const draw = () => {
    const { room } = state;
    if (!room) return;
    const { seats, spectators } = room;
    const mayAdd = isHost() && !isRunning() && seats.length < MOST_SEATS;
    refill(node, [seats, room.you, room.host, spectators, isRunning()], () => [
      h("ul", { class: "people" }, ...seats.map((_, seat) => row(room, seat))),
      mayAdd && button({ id: "add-bot" }, addBot, t("lobby.add_bot")),
      spectators > 0 && h("p", { class: "muted" }, t("lobby.spectators", { count: spectators })),
    ]);
  };
  return { node, draw };
}

/** @returns {Part} */
export function nameField() {
  const input = h("input", { dir: "auto", autocomplete: "nickname", enterkeyhint: "done" });
  const node = h("label", { class: "field" }, t("table.your_name"), input);
  input.addEventListener("change", () => sit(input.value.trim()));
  const draw = () => {
    node.hidden = !isSeated();
    if (document.activeElement !== input)
      input.value = state.room?.seats[state.room.you ?? 0]?.name ?? "";
  };
  return { node, draw };
}
