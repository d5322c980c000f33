import { h } from "./dom.js";
import { button } from "./form.js";
import { t } from "./text.js";

/** How many rows are drawn at a time. */
const PAGE = 100;

/**
 * A list's words and hints, to be edited in place.
 * @param {WordList} list
 * @param {() => void} changed
 */
export function entries(list, changed) {
  const body = h("tbody");
  const more = button(t("list.more"), () => grow());
  let drawn = 0;

  /** @param {Entry} entry */
  function row(entry) {
    const number = ++drawn;
    /** @param {"word" | "hint"} part @param {string} label */
    const box = (part, label) => {
      const el = h("input", { value: entry[part] ?? "", dir: "auto", "aria-label": label, oninput: () => ((entry[part] = el.value), changed()) });
      return h("td", {}, el);
    };
    const remove = () => {
      list.entries.splice(list.entries.indexOf(entry), 1);
      (tr.nextElementSibling ?? tr.previousElementSibling)?.querySelector("button")?.focus();
      tr.remove();
      changed();
    };
    const tr = h("tr", {}, box("word", t("list.word_n", { number })), box("hint", t("list.hint_n", { number })),
      h("td", {}, h("button", { type: "button", class: "remove", "aria-label": t("list.remove_n", { number }), onclick: remove })));
    return tr;
  }

  function grow() {
    body.append(...list.entries.slice(body.children.length, body.children.length + PAGE).map(row));
    more.hidden = body.children.length === list.entries.length;
  }

  function add() {
    const entry = { word: "" };
    list.entries.splice(body.children.length, 0, entry);
    body.appendChild(row(entry)).querySelector("input")?.focus();
  }

  grow();
  const head = h("tr", {}, h("th", {}, t("list.word")), h("th", {}, t("game.hint")), h("th", {}, h("span", { class: "unseen" }, t("list.remove"))));
  return h("div", { class: "stack" }, h("table", { class: "entries" }, h("thead", {}, head), body), h("div", { class: "actions" }, button(t("list.add"), add), more));
}
