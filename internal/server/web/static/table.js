import { h } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * @param {string} caption
 * @param {Child[]} head
 * @param {Child[][]} rows each begins with its heading
 */
export function table(caption, head, rows) {
  return h("div", { class: "table", role: "region", "aria-label": caption, tabindex: 0 }, h("table", {},
    h("caption", {}, caption),
    h("thead", {}, h("tr", {}, head.map((text) => h("th", { scope: "col", dir: "auto" }, text)))),
    h("tbody", {}, rows.map(([first, ...rest]) => h("tr", {}, h("th", { scope: "row" }, h("bdi", {}, first)), rest.map((cell) => h("td", {}, cell)))))));
}
