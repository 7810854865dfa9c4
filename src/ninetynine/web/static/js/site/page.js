// The little that the reading pages do with a script.

import { forgetAll, load, save } from "../storage.js";

/** @param {string} id @param {(node: HTMLElement) => void} enhance */
function ifPresent(id, enhance) {
  const node = document.getElementById(id);
  if (node) enhance(node);
}

ifPresent("print", (button) => {
  button.hidden = false;
  button.addEventListener("click", () => print());
});

ifPresent("forget", (button) => {
  button.hidden = false;
  button.addEventListener("click", async () => {
    if (!confirm(button.dataset.confirm)) return;
    forgetAll();
    await fetch("forget", { method: "POST" }).catch(() => {});
    ifPresent("forgotten", (status) => status.replaceChildren(status.dataset.text ?? ""));
  });
});

ifPresent("no-room", (page) => {
  if (load("unfinished", { code: "" }).code === page.dataset.code) save("unfinished", null);
});

ifPresent("offline", () => addEventListener("online", () => location.reload()));
