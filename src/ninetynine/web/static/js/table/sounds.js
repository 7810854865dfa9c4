// Every sound is made here: a small drum, and plucked notes of the five-note raga Bhupali.

/** @type {AudioContext | undefined} */
let audio;

const TONIC_HZ = 294;
const SCALE = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3];

/**
 * @param {OscillatorType} type
 * @param {number} from pitch at the start, in Hz
 * @param {number} to pitch at the end
 * @param {number} delay in seconds
 * @param {number} length in seconds
 * @param {number} loudness
 */
function tone(type, from, to, delay, length, loudness) {
  if (!audio) return;
  const start = audio.currentTime + delay;
  const wave = new OscillatorNode(audio, { type });
  const volume = new GainNode(audio, { gain: 0 });
  wave.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
  volume.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(loudness, start + 0.008)
    .exponentialRampToValueAtTime(0.001, start + length);
  wave.connect(volume).connect(audio.destination);
  wave.start(start);
  wave.stop(start + length);
}

/**
 * @param {number[]} steps of the scale, from the tonic
 * @param {number} gap in seconds
 * @param {number} [delay]
 */
function pluck(steps, gap, delay = 0) {
  steps.forEach((step, place) => {
    const pitch = TONIC_HZ * SCALE[step % SCALE.length] * 2 ** Math.floor(step / SCALE.length);
    tone("triangle", pitch, pitch, delay + place * gap, 0.5, 0.16);
    tone("sine", pitch * 3, pitch * 3, delay + place * gap, 0.2, 0.03);
  });
}

const SOUNDS = {
  card: () => tone("triangle", 520, 240, 0, 0.09, 0.2),
  turn: () => pluck([5, 8], 0.11, 0.25),
  reverse: () => pluck([2, 4, 5, 4, 2], 0.05),
  king: () => {
    for (const delay of [0, 0.13]) tone("sine", 150, 230, delay, 0.22, 0.45);
    pluck([0, 3, 5], 0.02, 0.13);
  },
  bust: () => {
    tone("sine", 240, 60, 0, 0.5, 0.5);
    tone("sawtooth", 330, 110, 0.05, 0.45, 0.06);
  },
  win: () => pluck([0, 1, 2, 3, 4, 5, 7, 10], 0.09, 0.45),
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** Call it on a gesture. */
export function wake() {
  if (!window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {Sound} name */
export function play(name) {
  // A sleeping context would save the sounds up and play them all at once.
  if (audio?.state === "running") SOUNDS[name]();
}
