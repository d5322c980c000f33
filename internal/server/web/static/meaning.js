// What stands for a word when the word itself is not shown.
import { h, pictureOf } from "./dom.js";

/** @param {string} text */
const isEmoji = (text) => /\p{Extended_Pictographic}|\p{Regional_Indicator}/u.test(text) && !/\p{L}/u.test(text);

/** @param {Entry} entry @returns {string | undefined} its picture, which is its hint if that is only an emoji */
export const ownPicture = ({ picture, hint = "" }) => picture || (isEmoji(hint) ? hint : undefined);

/**
 * Returns a word's picture and its meaning. A hint that is only an emoji is a picture.
 * @param {Pick<Entry, "picture" | "hint" | "hint_lang">} entry
 * @returns {HTMLElement[]}
 */
export function meaningOf({ picture, hint, hint_lang }) {
  const parts = picture ? [pictureOf(picture)] : [];
  if (hint) parts.push(isEmoji(hint) ? pictureOf(hint) : h("p", { class: "hint" }, h("bdi", { lang: hint_lang }, hint)));
  return parts;
}
