// Sound, vibration and the tab's title. Each can be turned off.

import { t } from "../i18n.js";
import { preferences } from "./memory.js";
import { isMyTurn } from "./state.js";

const usualTitle = document.title;
/** @type {Record<string, number[]>} */
const BUZZES = { turn: [60], bust: [90, 60, 160], win: [50, 50, 50, 50, 120] };

/** @type {typeof import("./sounds.js") | undefined} */
let sounds;
let touched = false;

// Browsers allow neither sound nor vibration before a first gesture.
for (const gesture of ["click", "keyup"]) {
  addEventListener(gesture, async () => {
    touched = true;
    if (!preferences().sound) return;
    if (sounds) return sounds.wake();
    sounds = await import("./sounds.js").catch(() => undefined);
    // Opening the audio device is slow, and must not hold up the answer to this tap.
    setTimeout(() => sounds?.wake(), 100);
  });
}

/**
 * @param {import("./sounds.js").Sound} name
 * @param {boolean} [mine] whether it is about the reader
 */
export function alertTo(name, mine) {
  const { sound, vibration } = preferences();
  if (sound) sounds?.play(name);
  if (vibration && touched && mine && BUZZES[name]) navigator.vibrate?.(BUZZES[name]);
}

export function drawTitle() {
  const calling = isMyTurn() && preferences().title;
  document.title = calling ? `● ${t("table.turn_you")} ${usualTitle}` : usualTitle;
}
