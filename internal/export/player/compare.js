// Compares a typed answer with the forms that the engine says are right, letter by letter.
import { lower, split } from "./letters.js";

/** @typedef {{text: string, isGap?: boolean}} Place one of a text. Any gap between words matches any other. */
/** @typedef {Schemas["Compared"]} Compared */

/** @param {string} text @param {Record<string, string>} table whose keys have one or two characters */
function replaced(text, table) {
  let result = "";
  for (let i = 0; i < text.length; i++) {
    const pair = i + 1 < text.length ? table[text[i] + text[i + 1]] : undefined;
    result += pair ?? table[text[i]] ?? text[i];
    if (pair) i++;
  }
  return result;
}

/** @param {string} text @param {Tables["spelling"]} rules */
function plain(text, rules) {
  const same = replaced(replaced(text, rules.marks).normalize("NFKC"), rules.letters);
  const kept = [...same].filter((character) => !rules.dropped.includes(character) && !/\p{Cf}/u.test(character));
  return kept.join("").replace(/(\p{Script=Cyrillic})\u0301+/gu, "$1");
}

/**
 * Returns what counts of the spaces and punctuation between two letters.
 * @param {string} before @param {string} between @param {string} after
 * @param {Tables["spelling"]} rules
 * @returns {Place[]}
 */
function joint(before, between, after, { unspaced }) {
  const both = (/** @type {RegExp} */ kind) => kind.test(before) && kind.test(after);
  const hasSpace = /\s/.test(between);
  if ((!hasSpace && both(/^\p{Nd}/u)) || (between === '"' && both(/^\p{Script=Hebrew}/u))) return [{ text: between[0] }];
  if (unspaced || (!hasSpace && [before, after].some((letter) => /^\p{P}/u.test(letter)))) return [];
  return [{ text: hasSpace ? " " : between[0], isGap: true }];
}

/** @param {string} text @param {Tables} tables @returns {Place[]} */
export function placesOf(text, { spelling, typing }) {
  /** @type {Place[]} */
  const places = [];
  let between = "";
  for (const piece of split(plain(text, spelling), typing)) {
    if (!piece.trim() || spelling.punctuation.includes(piece)) {
      between += piece;
      continue;
    }
    if (between && places.length > 0) places.push(...joint(places[places.length - 1].text, between, piece, spelling));
    places.push({ text: piece });
    between = "";
  }
  return places;
}

/** @param {Place} typed @param {Place} wanted @param {Tables["typing"]} typing @returns {Compared["fault"]} */
function faultOf(typed, wanted, typing) {
  const [own, right] = [lower(typed.text, typing), lower(wanted.text, typing)];
  const isCapitalSigma = [typed.text, wanted.text].sort().join("") === "Σς";
  if (own === right || isCapitalSigma || (typed.isGap && wanted.isGap)) return undefined;
  const [[ownBase], [rightBase]] = [own.normalize("NFD"), right.normalize("NFD")];
  return ownBase === rightBase && rightBase < "\u0400" ? "accent" : "wrong";
}

/** @param {Place[]} typed @param {Place[]} wanted @param {Tables} tables @returns {Compared[]} the cheapest way from one to the other */
function align(typed, wanted, { spelling, typing }) {
  /** @type {{cost: number, place?: Compared}[][]} what is best after the first i typed and the first j wanted places */
  const rest = [];
  for (let i = typed.length; i >= 0; i--) {
    rest[i] = [];
    for (let j = wanted.length; j >= 0; j--) {
      /** @param {Compared} place @param {{cost: number}} after */
      const way = (place, after) => ({ place, cost: after.cost + (place.fault ? spelling.costs[place.fault] : 0) });
      const [own, right] = [typed[i], wanted[j]];
      const ways = [
        own && right && way({ typed: own.text, wanted: right.text, fault: faultOf(own, right, typing) }, rest[i + 1][j + 1]),
        own && way({ typed: own.text, fault: "extra" }, rest[i + 1][j]),
        right && way({ wanted: right.text, fault: "missing" }, rest[i][j + 1]),
      ];
      rest[i][j] = ways.filter(Boolean).sort((a, b) => a.cost - b.cost)[0] ?? { cost: 0 };
    }
  }
  const compared = [];
  for (let i = 0, j = 0, place = rest[0][0].place; place; place = rest[i][j].place) {
    compared.push(place);
    if (place.typed) i++;
    if (place.wanted) j++;
  }
  return compared;
}

/** A lone capital may be a phone's doing. @param {string} text */
const isInCapitals = (text) => /\p{Lu}[^]*\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);

/**
 * Returns an answer beside a form, and then the same with what capitals excuse.
 * @param {string} answer @param {WorkedWord["forms"][0]} form @param {Tables} tables
 */
function pairings(answer, { text, in_capitals }, { spelling, typing }) {
  const pairs = [[answer, text]];
  if (isInCapitals(answer) && in_capitals) pairs.push([answer, in_capitals]);
  else if (isInCapitals(text) && /[ß\p{Script=Greek}]/u.test(answer)) {
    pairs.push([replaced(answer.normalize("NFC"), spelling.capitals).toUpperCase(), text]);
  }
  if (typing.dotless && answer.startsWith("I") && !isInCapitals(answer)) pairs.push([`İ${answer.slice(1)}`, text]);
  return pairs;
}

/** @param {Compared[]} compared */
export const faultsIn = (compared) => compared.filter((place) => place.fault).length;

/** @param {string} answer @param {WorkedWord} word @param {Tables} tables @returns {Compared[]} beside the nearest form */
export function compare(answer, word, tables) {
  const all = word.forms.flatMap((form) => pairings(answer, form, tables))
    .map(([typed, wanted]) => align(placesOf(typed, tables), placesOf(wanted, tables), tables));
  return all.sort((a, b) => faultsIn(a) - faultsIn(b))[0];
}
