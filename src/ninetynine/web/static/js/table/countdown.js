// Time left until a bot moves for someone. It runs on the page's own timer, never the device's date.

import { t } from "../i18n.js";
import { byId, setText } from "./dom.js";
import { say } from "./speech.js";
import { isMyTurn } from "./state.js";

const WARNING_SECONDS = 5;

let timer = 0;

/** @param {import("../protocol.js").Countdown | null | undefined} countdown */
export function runCountdown(countdown) {
  const node = byId("countdown");
  clearInterval(timer);
  node.hidden = !countdown;
  if (!countdown) return;
  const end = performance.now() + countdown.ms;
  const tick = () => {
    const count = Math.max(0, Math.ceil((end - performance.now()) / 1000));
    const text = t(`table.countdown.${countdown.reason}`, { count });
    if (count === WARNING_SECONDS && isMyTurn() && node.textContent !== text) say(text);
    node.classList.toggle("urgent", count <= WARNING_SECONDS);
    setText(node, text);
  };
  timer = setInterval(tick, 250);
  tick();
}
