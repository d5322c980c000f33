// What stands for a word when the word itself is not shown.
import { h, pictureOf } from "./dom.js";

/** @param {string} text */
const isEmoji = (text) => /\p{Extended_Pictographic}|\p{Regional_Indicator}/u.test(text) && !/\p{L}/u.test(text);

/**
 * Returns a word's picture and its meaning. A hint that is only an emoji is a picture.
 * @param {string | undefined} picture
 * @param {string | undefined} hint
 * @returns {HTMLElement[]}
 */
export function meaningOf(picture, hint) {
  const parts = picture ? [pictureOf(picture)] : [];
  if (hint) parts.push(isEmoji(hint) ? pictureOf(hint) : h("p", { class: "hint" }, h("bdi", {}, hint)));
  return parts;
}
