// A list's words one at a time, for a projector with a clicker or for a phone.
import { announce, fill, h, show } from "./dom.js";
import { fitted } from "./fit.js";
import { button, checkbox, select, values } from "./form.js";
import { meaningOf } from "./meaning.js";
import { recall, remember } from "./memory.js";
import { t } from "./text.js";
import { listenButton } from "./voice.js";

const SMALLEST_TEXT = 12;
/** Clickers send the first two of each. */
const FORWARD = ["PageDown", "ArrowRight", "ArrowDown", " ", "Enter"];
const BACK = ["PageUp", "ArrowLeft", "ArrowUp"];

/**
 * @typedef {object} Place where this tab is in the cards
 * @property {number[]} order of the entries
 * @property {number} at an index of the order; one past the last is the end
 * @property {boolean} turned
 * @property {"word" | "meaning"} first
 * @property {boolean} shuffled
 */

/** @param {number} size @param {boolean} shuffled */
export function orderOf(size, shuffled) {
  const order = Array.from({ length: size }, (_, i) => i);
  for (let i = size - 1; shuffled && i > 0; i--) {
    const other = Math.floor(Math.random() * (i + 1));
    [order[i], order[other]] = [order[other], order[i]];
  }
  return order;
}

/** @param {Element} part of a card @returns {HTMLElement} its text alone, in its language */
const spokenCopy = (part) => h("span", { lang: (part.querySelector("[lang]") ?? part).getAttribute("lang") }, part.textContent);

/**
 * Replaces the page with some cards.
 * @param {Schemas["Cards"]} cards
 * @param {string} key under which this tab keeps its place, unless it is ""
 * @param {{see(word: string): void, back: HTMLElement}} [homework] is told of each card that is seen whole
 */
export function study({ title, lang, entries }, key, homework) {
  /** @type {Place} */
  const place = { order: [], at: 0, turned: false, first: "word", shuffled: false, ...recall(key, "sessionStorage") };
  if (place.order.length !== entries.length) restart();

  const face = h("div", { class: "face" });
  const fit = fitted(face, SMALLEST_TEXT);
  const card = h("div", { class: "card flashcard", onclick: forward }, face);
  const count = h("span", { class: "pill" });
  const listen = listenButton();
  const previous = button(t("learn.back"), back, "repeats signed backward");
  const next = button("", forward, "primary signed onward");
  const choices = h("div", { class: "actions choices", onchange: choose },
    select("first", t("learn.first"), [["word", t("learn.word_first")], ["meaning", t("learn.meaning_first")]], place.first),
    checkbox("shuffled", t("learn.shuffle"), place.shuffled));

  /** @returns {Entry | undefined} */
  function current() {
    return entries[place.order[place.at]];
  }

  function hasOtherSide() {
    const entry = current();
    return Boolean(entry?.hint || entry?.picture || (place.first === "word" ? entry?.reading : entry?.sound));
  }

  function restart() {
    Object.assign(place, { order: orderOf(entries.length, place.shuffled), at: 0, turned: false });
  }

  function forward() {
    if (!current()) restart();
    else if (hasOtherSide() && !place.turned) place.turned = true;
    else Object.assign(place, { at: place.at + 1, turned: false });
    draw();
  }

  function back() {
    if (!place.turned) place.at = Math.max(0, place.at - 1);
    place.turned = false;
    draw();
  }

  /** @param {Event} event */
  function choose({ target }) {
    const { first, shuffled = false } = values(choices);
    const isReordered = shuffled !== place.shuffled;
    Object.assign(place, { first, shuffled, turned: false });
    if (isReordered) restart();
    if (target instanceof HTMLSelectElement) next.focus(); // or a clicker would go on changing the menu
    draw();
  }

  /** @param {Entry} entry */
  function drawCard(entry) {
    const { word, reading, sound } = entry;
    const isWhole = place.turned || !hasOtherSide();
    const showsWord = isWhole || place.first === "word";
    if (isWhole) homework?.see(word);
    const meaning = meaningOf(entry);
    const longest = Math.max(...word.split(" ").map((part) => [...part].length));
    fill(face,
      showsWord && h("p", { class: "big-word", lang, dir: "auto", "--longest": String(longest) }, word),
      isWhole && reading && h("p", { class: "reading", lang }, reading),
      (isWhole || !showsWord) && meaning,
      !showsWord && meaning.length === 0 && h("p", { class: "hint" }, t("learn.listen_first")));
    listen.update(showsWord ? { sound, word, reading, lang } : { sound });
    next.textContent = isWhole ? t("learn.next") : t("learn.turn");
    next.classList.toggle("turning", !isWhole);
  }

  function draw() {
    const entry = current();
    if (entry) {
      drawCard(entry);
    } else {
      fill(face, h("p", { class: "hint" }, t("learn.done", { n: entries.length })));
      listen.update({});
      next.textContent = t("learn.again");
      next.classList.add("turning");
    }
    const number = Math.min(place.at + 1, entries.length);
    count.textContent = t("learn.count", { number, of: entries.length });
    homework?.back.classList.toggle("primary", !entry);
    next.classList.toggle("primary", Boolean(entry) || !homework);
    previous.setAttribute("aria-disabled", String(place.at === 0 && !place.turned));
    announce([...face.children].flatMap((part) => [spokenCopy(part), " "]));
    if (key) remember(key, place, "sessionStorage");
    fit();
  }

  addEventListener("keydown", (event) => {
    const presses = event.key === " " || event.key === "Enter";
    const owners = presses ? "button, a, input, select, summary" : "select";
    const isTaken = event.target instanceof Element && event.target.matches(owners);
    const move = (FORWARD.includes(event.key) && forward) || (BACK.includes(event.key) && back);
    if (!move || !card.isConnected || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    move();
  });

  const name = title || t("learn.cards");
  show(name, h("div", { class: "heading" }, h("h1", { dir: "auto" }, name), count, homework?.back), card,
    h("div", { class: "card-bar" }, h("div", { class: "actions" }, previous, listen.el, next), choices));
  draw();
}
