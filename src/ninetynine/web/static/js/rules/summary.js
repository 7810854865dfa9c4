// The chosen rules in words, and the link that carries them to another family.

import { t } from "../i18n.js";
import { ROOT } from "./check.js";
import { button, element } from "./controls.js";
import { rulesQuery } from "./link.js";
import { differences } from "./words.js";

/** @import { Part } from "./chooser.js" */

/** @returns {Part} */
export function summary() {
  const list = element("ul", { class: "differences" });
  const link = element("input", { readonly: "", "aria-label": t("editor.link"), hidden: "" });
  const copied = element("p", { role: "status" });
  const share = button(t("editor.share"), async () => {
    link.hidden = false;
    link.select();
    // On plain http there is neither a share sheet nor a clipboard, only the old command.
    if (navigator.share) {
      await navigator.share({ text: t("editor.share_text"), url: link.value }).catch(() => {});
    } else if (document.execCommand("copy")) copied.textContent = t("editor.copied");
  });
  const heading = element("h3", {}, t("editor.summary"));
  const site = document.querySelector('meta[name="site-url"]')?.getAttribute("content") ?? ROOT;
  return {
    node: element("div", { class: "stack result" }, heading, list, share, link, copied),
    show({ options, sheet }) {
      const lines = sheet.changed.length ? differences(sheet) : [t("editor.no_differences")];
      list.replaceChildren(...lines.map((line) => element("li", {}, line)));
      link.value = `${site}?${rulesQuery(options) || "preset=standard"}`;
      copied.textContent = "";
    },
  };
}
