// The host decides whether someone on a new device may have the seat of a person who is away.

import { t } from "../i18n.js";
import { command } from "./commands.js";
import { button, byId, h, refill, singleTap } from "./dom.js";
import { nameOf } from "./names.js";
import { say } from "./speech.js";
import { isHost, keepDrawn, state } from "./state.js";

let watching = false;

function draw() {
  const { claims = [], seats = [] } = state.room ?? {};
  const asked = isHost() ? claims[0] : undefined;
  refill(byId("claims"), asked ?? null, () => {
    if (!asked) return [];
    const { claim, id } = asked;
    const name = nameOf(
      seats.findIndex((seat) => seat.id === id),
      seats,
    );
    const question = t("lobby.claim_asked", { name, claim });
    /** @param {boolean} allow */
    const answer = (allow) => singleTap(() => command({ type: "answer_claim", claim, allow }));
    say(question);
    return [
      h("p", {}, question),
      button({ class: "button primary" }, answer(true), t("lobby.claim_allow")),
      button({}, answer(false), t("lobby.claim_refuse")),
    ];
  });
}

export function showClaims() {
  if (!watching) keepDrawn(draw);
  watching = true;
}
