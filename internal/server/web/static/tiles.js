// The large buttons from which a pupil chooses what to do. Each has a sign, for those who do not read yet.
import { h } from "./dom.js";
import { named, t } from "./text.js";

/** @typedef {Schemas["ActivityProgress"]} Progress */

const SIGNS = { cards: "🖼️", hangman: "🎈", wordsearch: "🔍", spelling: "✏️", again: "🔁" };

/**
 * @param {keyof typeof SIGNS} sign
 * @param {string} look
 * @param {() => unknown} onclick
 * @param {...import("./dom.js").Child} children
 */
const tile = (sign, look, onclick, ...children) => h("button", { class: `button tile ${look}`, onclick },
  h("span", { class: "sign", "aria-hidden": "true" }, SIGNS[sign]), ...children);

/** @param {keyof typeof SIGNS} sign @param {string} label @param {() => unknown} onclick */
export const wideTile = (sign, label, onclick) => tile(sign, "next wide", onclick, h("strong", {}, label));

/** @param {Progress} progress */
export const isDone = ({ done, of }) => done === of;

/**
 * @param {Progress[]} progress the first that is not done stands out
 * @param {(activity: Progress["activity"]) => unknown} open
 */
export function activityTiles(progress, open) {
  const next = progress.find((part) => !isDone(part));
  /** @param {Progress} part */
  const lookOf = (part) => (part === next ? "next" : isDone(part) ? "done" : "");
  return h("div", { class: "tiles" }, progress.map((part) => tile(part.activity, lookOf(part), () => open(part.activity),
    h("strong", {}, named("activity", part.activity)),
    h("span", {}, isDone(part) ? t("me.done") : t("me.progress", { done: part.done, of: part.of })),
    h("span", { class: "bar", "--part": String(part.done / part.of) }))));
}
