import { comma, sentence, t } from "./text.js";

/** @typedef {Node | string | number | false | null | undefined} Child */

/** @param {string} selector of an element of the shell */
const shell = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * The id in the page's path, the start of links to share, and how long results last on a desk.
 * An exported page has none of those, and holds all that it needs.
 * @type {{id: string, base: string, nearby?: boolean, result_days: number, exported?: boolean}}
 */
export const page = JSON.parse(shell("#page").textContent ?? "");

/**
 * Makes an element. Children are only ever nodes or text, never markup.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Fields} [attributes] a function listens for its event, and false leaves an attribute out
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function h(tag, attributes = {}, ...children) {
  const el = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") el.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) el.style.setProperty(name, value);
    else if (value !== false && value != null) el.setAttribute(name, value === true ? "" : value);
  }
  return fill(el, ...children);
}

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} el
 * @param {...(Child | Child[])} children
 */
export function fill(el, ...children) {
  const shown = children.flat().filter((child) => child !== false && child != null && child !== "");
  el.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
  return el;
}

/**
 * Returns a sentence in which a word is marked with its own language and direction, for screen readers to pronounce.
 * @param {string} text
 * @param {string | undefined} word
 * @param {string | undefined} lang
 * @returns {Child[]}
 */
export function withWord(text, word, lang) {
  /** @param {string | undefined} character */
  const joins = (character) => /[\p{Lu}\p{Ll}]/u.test(character ?? "");
  const parts = word ? text.split(word) : [];
  const at = parts.map((part, i) => i > 0 && !joins(parts[i - 1].slice(-1)) && !joins(part[0])).lastIndexOf(true);
  if (at < 0) return [text];
  return [parts.slice(0, at).join(word), h("bdi", { lang }, word), parts.slice(at).join(word)];
}

/** @param {(Child | Child[])[]} items @returns {Child[]} with the comma of the page's language between them */
export const withCommas = (items) => items.flatMap((item, i) => [i > 0 && comma(), item].flat());

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Fills an element again only if its data has changed, which keeps focus and animations.
 * @param {Element} el
 * @param {unknown} data
 * @param {() => Child | Child[]} draw
 * @returns {boolean} whether it was filled
 */
export function redraw(el, data, draw) {
  const key = JSON.stringify([data]);
  const isNew = drawn.get(el) !== key;
  if (isNew) fill(el, draw());
  drawn.set(el, key);
  return isNew;
}

/**
 * Replaces the page.
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function show(title, ...children) {
  document.title = title === t("site.name") ? title : `${title} · ${t("site.name")}`;
  fill(shell("main"), ...children);
}

/**
 * Replaces the page with what went wrong and a way on.
 * @param {unknown} error
 * @param {Child} [wayOn]
 * @param {string} [title]
 */
export function showFailure(error, wayOn = wayHome(), title = t("error.title")) {
  show(title, h("section", { class: "card narrow centred" },
    picture("balloons", 5), h("h1", {}, title), h("p", { role: "alert" }, explain(error)), wayOn));
}

const wayHome = () => h("a", { class: "button primary", href: "/" }, t("error.home"));

/** @param {unknown} error */
export const explain = (error) => sentence(error instanceof Error ? error.message : String(error));

/**
 * A figure as decoration.
 * @param {string} theme
 * @param {number} misses of five; -1 is a win
 */
export function picture(theme, misses) {
  return h("img", { class: "art", alt: "", src: `/figure/${theme}?lives=5&misses=${Math.max(misses, 0)}&won=${misses < 0}` });
}

/**
 * A word's own picture: an emoji, or an upload. One that cannot be had says so.
 * @param {string} source
 */
export function pictureOf(source) {
  if (!/^(\/|data:)/.test(source)) return h("span", { class: "emoji" }, source);
  const image = h("img", { class: "photo", src: source, alt: t("list.picture") });
  image.addEventListener("error", () => image.replaceWith(h("small", { class: "gone" }, t("media.not_loaded"))));
  return image;
}

/**
 * Returns the attributes that fit a letter of several characters, such as the Dutch ij, into one letter's place.
 * @param {string} letter
 * @returns {Fields}
 */
export const squeezed = (letter) =>
  (/^\p{Script=Latin}{2,}$/u.test(letter) ? { "--squeeze": String(1.5 / letter.length) } : {});

/** @param {Board} board @returns {string} its hint, without the emoji that is its picture */
export const hintText = ({ hint = "", picture = "" }) =>
  (hint.startsWith(picture) ? hint.slice(picture.length).trim() : hint);

/** @param {string} name of a style sheet that most pages need not load */
export function loadStyles(name) {
  const href = `/static/${name}.css`;
  if (page.exported || document.querySelector(`link[href="${href}"]`)) return;
  document.head.append(h("link", { rel: "stylesheet", href }));
}

/** @param {Child | Child[]} text for a screen reader to say */
export function announce(text) {
  fill(shell("#spoken"), text);
}

/** @param {boolean} offline */
export function setOffline(offline) {
  redraw(shell("#offline"), offline, () => offline && h("p", {}, t("error.offline")));
}
