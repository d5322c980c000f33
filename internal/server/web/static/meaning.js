// What stands for a word when the word itself is not shown.
import { h, hintText, pictureOf } from "./dom.js";

/** More emoji than this, at a picture's size, would make the projector shrink the word. */
const MOST_EMOJI = 3;

/** @param {string} text @returns {boolean} whether it is a few emoji, with no letter, digit or sign */
function isEmoji(text) {
  const unjoined = text.replace(/\u200d./gu, ""); // several that are joined show as one
  const count = unjoined.match(/\p{Extended_Pictographic}|\p{Regional_Indicator}{2}/gu)?.length ?? 0;
  return count > 0 && count <= MOST_EMOJI && !/[\p{L}\p{N}\p{P}\p{Sm}]/u.test(text);
}

/** @param {Pick<Entry, "picture" | "hint">} entry @returns {string | undefined} its picture, which is its hint if that is only an emoji */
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

/** @param {Board} board @returns {HTMLElement | undefined} its clue's picture, if it has one */
export function cluePicture(board) {
  const source = ownPicture(board);
  return source ? pictureOf(source) : undefined;
}

/** @param {Board} board @returns {HTMLElement | undefined} the rest of its clue, in its own language and direction */
export function clueText(board) {
  const hint = hintText(board);
  return hint && hint !== ownPicture(board) ? h("bdi", { lang: board.hint_lang }, hint) : undefined;
}
