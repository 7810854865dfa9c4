// Movement. It only decorates a page that is already right, so nothing ever waits for it.

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export function mayMove() {
  return !stillness.matches && !document.hidden;
}

/**
 * @param {Element | null | undefined} node
 * @param {Keyframe[] | PropertyIndexedKeyframes} frames
 * @param {number} duration
 */
export function animate(node, frames, duration) {
  if (mayMove()) node?.animate(frames, { duration, easing: "cubic-bezier(.2,.7,.3,1)" });
}

/**
 * Brings `node` to its place from where `source` is.
 * @param {Element | null} node
 * @param {Element | null | undefined} source
 */
export function flyFrom(node, source) {
  if (!node || !source || !mayMove()) return;
  const [from, to] = [source.getBoundingClientRect(), node.getBoundingClientRect()];
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const y = from.y + from.height / 2 - to.y - to.height / 2;
  const transform = `translate(${x}px,${y}px) rotate(${x > 0 ? 25 : -25}deg) scale(1.3)`;
  animate(node, [{ transform, offset: 0 }], 420);
}

/** @param {Element | null | undefined} node */
export function shake(node) {
  animate(node, { transform: [0, -9, 8, -6, 4, 0].map((x) => `translateX(${x}px)`) }, 450);
}
