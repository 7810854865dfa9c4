// The door: a name and one tap.

import { t } from "../i18n.js";
import { command, sit } from "./commands.js";
import { button, byId, h, refill, setText } from "./dom.js";
import { usualName } from "./memory.js";
import { shortNameOf } from "./names.js";
import { errorText, flash } from "./notice.js";
import { isRunning, update } from "./state.js";

const field = /** @type {HTMLInputElement} */ (byId("name"));

/** @param {import("../protocol.js").RoomFrame} room */
export function drawJoin({ host, seats, claims }) {
  const name = host === null ? "" : shortNameOf(host, seats);
  setText(byId("join-title"), t(name ? "table.invited_by" : "table.invited", { name }));
  setText(byId("join-about"), t(isRunning() ? "table.game_is_on" : "table.about"));
  setText(byId("sit"), t(isRunning() ? "table.sit_next" : "table.sit"));
  field.defaultValue ||= usualName();

  const claim = claims?.[0]?.claim;
  const away = seats.filter((seat) => !seat.present && !seat.bot);
  refill(byId("join-claims"), [away, claim], () => {
    if (claim)
      return [h("p", { class: "panel", role: "status" }, t("table.claim_sent", { claim }))];
    return away.map((seat) => {
      const label = t("table.claim", { name: shortNameOf(seats.indexOf(seat), seats) });
      return button({}, () => command({ type: "claim", id: seat.id ?? 0 }), label);
    });
  });
}

// Typing replaces the offered name.
field.addEventListener("focus", () => field.select());
byId("watch").addEventListener("click", () => update({ watching: true }));
byId("join-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const name = field.value.trim();
  if (!name) return flash(errorText("bad_name"));
  sit(name);
});
