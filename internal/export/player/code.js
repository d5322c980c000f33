// Writes a result code. code.go in package homework has its format, and reads it.
import { ACTIVITIES, MISSED, NOT_DONE } from "./study.js";

const SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const [TAG_BITS, RUN_BITS, LENGTH_BITS, CHECK_BITS] = [20, 15, 7, 25];
/** The most characters in a name, whose bytes then fit LENGTH_BITS. */
export const LONGEST_NAME = 40;

/** @param {number} value @param {number} length @returns {string} its lowest bits */
const bitsOf = (value, length) => (value % 2 ** length).toString(2).padStart(length, "0");

/** @param {string} bits */
const symbolsOf = (bits) => (bits.match(/.{1,5}/g) ?? []).map((five) => SYMBOLS[parseInt(five.padEnd(5, "0"), 2)]).join("");

/** @param {string} text in ASCII */
function crc32(text) {
  let crc = -1;
  for (const character of text) {
    crc ^= character.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** @param {string} marks @param {Activity} activity */
function bitsOfMarks(marks, activity) {
  const all = [...marks];
  const canMiss = activity === "hangman" || activity === "spelling";
  const missed = (/** @type {string} */ mark) => (canMiss ? String(Number(mark === MISSED)) : "");
  if (all.every((mark) => mark === NOT_DONE)) return "00";
  if (all.includes(NOT_DONE)) return `01${all.map((mark) => (mark === NOT_DONE ? "0" : `1${missed(mark)}`)).join("")}`;
  return all.includes(MISSED) ? `10${all.map(missed).join("")}` : "11";
}

/** @param {number} tag @param {Saved} saved @param {string} name */
export function resultCode(tag, { id, marks }, name) {
  const bytes = [...new TextEncoder().encode(name.slice(0, LONGEST_NAME))];
  const body = symbolsOf([
    bitsOf(tag, TAG_BITS), bitsOf(id, RUN_BITS), bitsOf(bytes.length, LENGTH_BITS), ...bytes.map((byte) => bitsOf(byte, 8)),
    ...ACTIVITIES.map((activity) => bitsOfMarks(marks[activity], activity)),
  ].join(""));
  return ["HM1", ...((body + symbolsOf(bitsOf(crc32(body), CHECK_BITS))).match(/.{1,5}/g) ?? [])].join("-");
}
