import { attachments } from "./attachments.js";
import { announce, h, pictureOf, redraw } from "./dom.js";
import { button, setText } from "./form.js";
import { newRow } from "./merge.js";
import { t } from "./text.js";

/** @typedef {import("./merge.js").Row} Row */

/** How many rows are drawn at a time. */
const PAGE = 100;
/** A press that follows another so soon and so near is the second half of a double click or tap. */
const DOUBLE = { milliseconds: 600, pixels: 20 };

/**
 * Gives an element its children without moving the one that has the focus, which would lose it.
 * @param {Element} parent
 * @param {Element[]} children
 */
function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) {
    if (!wanted.has(child)) child.remove();
  }
  if (children.every((child, i) => child === parent.children[i])) return;
  const focused = children.findIndex((child) => child.contains(document.activeElement));
  if (focused < 0) return parent.append(...children);
  children[focused].before(...children.slice(0, focused));
  children[focused].after(...children.slice(focused + 1));
}

/**
 * A list's words and hints, to be edited in place. Call update when they have changed elsewhere.
 * @param {() => Row[]} current
 * @param {(rows: Row[]) => void} change
 * @param {Parameters<typeof attachments>[0]} list Chinese and Japanese always get a column for readings
 */
export function entries(current, change, list) {
  const hasReadings = /^(ja|zh)\b/.test(list.lang() ?? "") || current().some((row) => row.reading);
  const body = h("tbody");
  const more = button(t("list.more"), grow);
  /** @type {Map<string, HTMLTableRowElement>} by the id of its word */
  let drawn = new Map();
  /** @type {Map<string, HTMLTableRowElement>} the offers to undo, each in the place of its word */
  const removed = new Map();
  let limit = PAGE;
  /** @type {{id: string, tr: HTMLElement, panel: ReturnType<typeof attachments>} | undefined} */
  let opened;
  /** @type {MouseEvent | undefined} */
  let lastPress;

  /** @param {() => void} act @returns {(event: MouseEvent) => void} a listener that takes a double press for one */
  const once = (act) => (event) => {
    const byPointer = event.detail > 0;
    if (byPointer && lastPress) {
      const distance = Math.hypot(event.clientX - lastPress.clientX, event.clientY - lastPress.clientY);
      if (event.timeStamp - lastPress.timeStamp < DOUBLE.milliseconds && distance < DOUBLE.pixels) return;
    }
    lastPress = byPointer ? event : undefined;
    act();
  };

  /** @param {string} id @param {Partial<Row>} changes */
  const edit = (id, changes) => change(current().map((row) => (row.id === id ? { ...row, ...changes } : row)));

  /** @param {string} id of the word whose picture and sound are to be shown, or hidden again */
  function toggle(id) {
    const wasOpen = opened?.id === id;
    opened?.panel.close();
    opened = undefined;
    if (!wasOpen) {
      const panel = attachments(list, (changes) => {
        edit(id, changes);
        update();
      });
      opened = { id, panel, tr: h("tr", {}, h("td", { colspan: head.cells.length }, panel.el)) };
    }
    update();
  }

  /** @param {string} id */
  function newLine(id) {
    /** @param {"word" | "hint" | "reading"} part */
    function box(part) {
      const oninput = () => edit(id, { [part]: el.value });
      const el = h("input", { dir: "auto", class: `${part}-box`, oninput });
      return h("td", {}, el);
    }
    const cross = h("button", { type: "button", class: "remove", onclick: once(() => remove(id)) });
    const attach = h("button", { type: "button", class: "attach", onclick: once(() => toggle(id)) });
    return h("tr", { "data-id": id },
      box("word"), box("hint"), hasReadings && box("reading"), h("td", { class: "attached" }, attach), h("td", {}, cross));
  }

  /** @param {Row} row @param {number} number */
  function line(row, number) {
    const tr = drawn.get(row.id) ?? newLine(row.id);
    const [word, hint, reading] = tr.querySelectorAll("input");
    const [attach, cross] = tr.querySelectorAll("button");
    redraw(attach, row.picture, () => row.picture && pictureOf(row.picture));
    attach.classList.toggle("has-sound", Boolean(row.sound));
    attach.setAttribute("aria-label", t("list.attach_n", { number }));
    attach.setAttribute("aria-expanded", String(opened?.id === row.id));
    if (opened?.id === row.id) opened.panel.update(row);
    if (reading) setText(reading, row.reading ?? "");
    reading?.setAttribute("aria-label", t("list.reading_n", { number }));
    setText(word, row.word);
    word.lang = list.lang() ?? "";
    setText(hint, row.hint);
    word.setAttribute("aria-label", t("list.word_n", { number }));
    hint.setAttribute("aria-label", t("list.hint_n", { number }));
    cross.setAttribute("aria-label", t("list.remove_n", { number }));
    return tr;
  }

  /** @returns {Element[]} the lines of the words, with each offer to undo behind the word that it followed */
  function withOffers() {
    /** @type {Element[]} */
    const first = [];
    /** @type {Map<Element, Element[]>} */
    const behind = new Map([...drawn].map(([id, tr]) => [tr, opened?.id === id ? [opened.tr] : []]));
    const offers = new Set(removed.values());
    let run = first;
    for (const tr of body.rows) {
      if (offers.has(tr)) run.push(tr);
      run = behind.get(tr) ?? run;
    }
    return [...first, ...[...behind].flatMap(([tr, following]) => [tr, ...following])];
  }

  function update() {
    const rows = current();
    const focused = [...body.rows].find((tr) => tr.contains(document.activeElement));
    limit = Math.max(limit, 1 + rows.findIndex((row) => row.id === focused?.dataset.id));
    for (const row of rows) removed.delete(row.id);
    if (opened && !rows.some((row) => row.id === opened?.id)) {
      opened.panel.close();
      opened = undefined;
    }
    drawn = new Map(rows.slice(0, limit).map((row, i) => [row.id, line(row, i + 1)]));
    arrange(body, withOffers());
    more.hidden = rows.length <= limit;
    if (focused && !focused.isConnected) table.focus({ preventScroll: true }); // keys must not land in another word
  }

  /** @param {string} id */
  function remove(id) {
    const row = /** @type {Row} */ (current().find((other) => other.id === id));
    const word = row.word.trim();
    const news = word ? t("list.removed", { word }) : t("list.removed_blank");
    const undo = h("button", { type: "button", class: "button quiet", onclick: once(() => restore(row, offer)) },
      t("list.undo"));
    undo.setAttribute("aria-label", `${t("list.undo")}: ${news}`);
    const offer = h("tr", { class: "removed" }, h("td", { colspan: head.cells.length }, h("div", {}, undo, h("span", {}, news))));
    removed.set(id, offer);
    drawn.get(id)?.replaceWith(offer);
    undo.focus({ preventScroll: true });
    limit--;
    change(current().filter((other) => other.id !== id));
    update();
  }

  /** @param {Row} row @param {HTMLTableRowElement} offer */
  function restore(row, offer) {
    const above = [...body.rows].slice(0, offer.sectionRowIndex).filter((tr) => tr.dataset.id);
    insert(row, above.length);
    announce(t("list.restored"));
  }

  /** @param {Row} row @param {number} at */
  function insert(row, at) {
    const rows = current();
    limit++;
    change([...rows.slice(0, at), row, ...rows.slice(at)]);
    const tr = newLine(row.id);
    drawn.set(row.id, tr);
    const offer = removed.get(row.id);
    if (offer) offer.replaceWith(tr);
    else body.append(tr);
    update();
    tr.querySelector("input")?.focus();
  }

  function grow() {
    limit += PAGE;
    update();
  }

  const head = h("tr", {},
    h("th", {}, t("list.word")),
    h("th", {}, t("game.hint")),
    hasReadings && h("th", {}, t("list.reading")),
    h("th", {}, h("span", { class: "unseen" }, t("list.attach"))),
    h("th", {}, h("span", { class: "unseen" }, t("list.remove"))));
  const table = h("table", { class: "entries", tabindex: -1 }, h("thead", {}, head), body);
  const add = button(t("list.add"), () => insert(newRow({ word: "" }), drawn.size));
  update();
  return { el: h("div", { class: "stack" }, table, h("div", { class: "actions" }, add, more)), update };
}
