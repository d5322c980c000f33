// Cuts typed text into letters, by the engine's tables.

/**
 * @param {string} text
 * @param {Tables["typing"]} typing
 * @returns {string[]} each character with its marks, and with the consonants that a linker joins to it
 */
export function split(text, { linkers }) {
  const start = "(?:[\\u1100-\\u115f]+[\\u1100-\\u11a7가-힣]|[^])"; // a lone Korean consonant goes with the next syllable
  const letter = new RegExp(`${start}(?:[${linkers}][\\p{M}\\u200d]*\\p{L}|[\\p{M}\\u200c\\u200d\\u0e33\\u0eb3])*`, "gu");
  return text.normalize("NFC").match(letter) ?? [];
}

/**
 * A character at a time, so that no letter depends on its neighbours.
 * @param {string} text
 * @param {Tables["typing"]} typing
 */
export function lower(text, { dotless }) {
  const dotted = text.replace(/İ/g, "i");
  return [...(dotless ? dotted.replace(/I/g, "ı") : dotted)].map((character) => character.toLowerCase()).join("");
}

/** Modifier letters read as punctuation. @param {string} piece */
export const isLetter = (piece) => /^[^\P{L}\p{Lm}]/u.test(piece);
