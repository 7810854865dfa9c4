// Evaluated in the page: lists what is clipped, overlapping, too small to tap, or scrolling.
(mayScrollDown) => {
  const faults = [];
  const root = document.documentElement;
  const layer = document.querySelector("dialog[open]") ?? root;
  const visible = (node) =>
    node.checkVisibility({ visibilityProperty: true }) && !node.closest(".sr-only, option");
  const named = (node) => `"${node.textContent.trim().slice(0, 20)}"`;
  const outside = (inner, outer, down) =>
    inner.left < outer.left - 1 ||
    inner.right > outer.right + 1 ||
    (down && (inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1));
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  if (layer.scrollWidth > layer.clientWidth) faults.push("scrolls sideways");
  if (!mayScrollDown && layer.scrollHeight > layer.clientHeight) faults.push("scrolls down");

  // Each line of text, without the empty space that a font keeps above and below its letters.
  const lines = [];
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [text, node] = [walker.currentNode, walker.currentNode.parentElement];
    const box = node.matches(".shown") ? node.parentElement : node;
    if (!text.data.trim() || !visible(box)) continue;
    const range = document.createRange();
    range.selectNode(text);
    for (const { x, y, width, height } of range.getClientRects()) {
      lines.push({ text, node, rect: new DOMRect(x, y + height * 0.22, width, height * 0.56) });
    }
  }

  // These are opaque, and lie over the rest on purpose.
  const sheetOf = (node) =>
    node.closest("#choice, #note, #notice, #claims, #countdown, #pile .card, .next-step, .faces *");
  const frame = "button, .button, .face, #note, #news, #felt, #tray, .status, .panel, #choice";
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  lines.forEach(({ text, node, rect }, place) => {
    const box = node.closest(frame)?.getBoundingClientRect();
    const flows = mayScrollDown || node.closest("#near .tag");
    if (outside(rect, screen, !mayScrollDown)) faults.push(`${named(text)} is off the screen`);
    if (box && outside(rect, box, !flows)) faults.push(`${named(text)} leaves its box`);
    for (const other of lines.slice(place + 1)) {
      if (
        other.text !== text &&
        sheetOf(node) === sheetOf(other.node) &&
        overlap(rect, other.rect)
      ) {
        faults.push(`${named(text)} overlaps ${named(other.text)}`);
      }
    }
  });

  const dial = document.querySelector("#dial").getBoundingClientRect();
  const [x, y] = [dial.x + dial.width / 2, dial.y + dial.height / 2];
  for (const { text, node, rect } of lines) {
    const across = Math.max(rect.left - x, x - rect.right, 0);
    const down = Math.max(rect.top - y, y - rect.bottom, 0);
    if (node.closest("#seats") && Math.hypot(across, down) < dial.width * 0.45) {
      faults.push(`${named(text)} runs into the total`);
    }
  }

  for (const control of layer.querySelectorAll("button, a, select, summary, input")) {
    const target = control.closest("label") ?? control;
    if (visible(control) && Math.min(target.offsetWidth, target.offsetHeight) < 44) {
      faults.push(`${control.outerHTML.slice(0, 60)} is under 44 px`);
    }
  }
  return [...new Set(faults)];
};
