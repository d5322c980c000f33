// A board of hangman. The tables say which blanks each key uncovers and which whole words win, so this only counts.
import { t } from "../../server/web/static/text.js";
import { isLetter, lower, split } from "./letters.js";

/** Stands among the moves for a letter that cost a life. */
const BOUGHT = "?";
/** The most characters in a letter of several. */
const LONGEST_JOINED = 4;

/**
 * Returns the keys of each piece of a text. What is no letter has none.
 * @param {string} text
 * @param {Tables["typing"]} typing
 * @returns {string[][]}
 */
function keysOf(text, typing) {
  const pieces = split(text, typing);
  const all = [];
  while (pieces.length > 0) {
    const joined = (/** @type {number} */ n) => lower(pieces.slice(0, n).join(""), typing);
    let n = Math.min(LONGEST_JOINED, pieces.length);
    while (n > 1 && !typing.joined.includes(joined(n))) n--;
    const piece = n > 1 ? joined(n) : pieces[0];
    pieces.splice(0, n);
    const [first] = piece;
    const parts = /^[가-힣]$/.test(piece) ? [...piece.normalize("NFD")] : [piece];
    const keys = parts.flatMap((part) => typing.keys[part] ?? typing.keys[first] ?? [lower(first, typing)]);
    all.push(isLetter(piece) ? keys : []);
  }
  return all;
}

/**
 * @param {WorkedWord} word
 * @param {Turn} turn
 * @param {number} lives
 */
export function tally(word, { moves, answer, resigned }, lives) {
  /** @type {string[]} */
  const used = [];
  const isHidden = (/** @type {string} */ key) => key !== "" && !used.includes(key);
  for (const move of moves) used.push(move === BOUGHT ? (word.keys.find(isHidden) ?? "") : move);
  const missed = used.filter((key) => !word.keys.includes(key)).sort();
  const misses = missed.length + moves.filter((move) => move === BOUGHT).length;
  const isLost = Boolean(resigned) || misses >= lives;
  const isWon = !isLost && (Boolean(answer) || !word.keys.some(isHidden));
  /** @type {Letter[]} */
  const letters = word.letters.map((letter, i) => (isWon || !isHidden(word.keys[i]) ? letter : isLost ? [letter] : "_"));
  return { used, missed, misses, isLost, isWon, letters };
}

/**
 * Plays a guess, and returns what came of it. What is no guess is thrown back, and costs nothing.
 * @param {string} typed
 * @param {WorkedWord} word
 * @param {Turn} turn is changed
 * @param {Tables} tables
 * @returns {"found" | "missed" | "repeated"}
 */
export function guess(typed, word, turn, tables) {
  const untied = typed.replace(/ĳ/g, "ij").replace(/Ĳ/g, "IJ");
  const pieces = keysOf(untied, tables.typing);
  const keys = pieces.flat();
  const quoted = `'${untied}'`;
  const isOneLetter = pieces.length === 1 && keys.length === 1;
  if (keys.length === 0) throw new Error(t("rule.guess.not_letter", { guess: quoted }));
  if (isOneLetter && !tables.typing.keys[keys[0]]) throw new Error(t("rule.guess.no_key", { guess: quoted }));
  if (!isOneLetter && word.answers.some((answer) => answer.join(" ") === keys.join(" "))) {
    turn.answer = typed;
    return "found";
  }
  if (!isOneLetter && keys.length !== word.answers[0].length) throw new Error(t("rule.guess.wrong_length", { guess: quoted }));
  const move = keys.join("");
  if (tally(word, turn, Infinity).used.includes(move)) return "repeated";
  turn.moves.push(move);
  return word.keys.includes(move) ? "found" : "missed";
}

/** @param {WorkedWord} word */
export const hasClue = ({ clue, picture, sound }) => Boolean(clue || picture || sound);

/**
 * Gives the word's clue or, if it has none, a letter for a life.
 * @param {WorkedWord} word
 * @param {Turn} turn is changed
 * @param {number} lives
 */
export function hint(word, turn, lives) {
  if (hasClue(word)) {
    turn.hinted = true;
    return "hinted";
  }
  if (lives - tally(word, turn, lives).misses === 1) throw new Error(t("rule.last_life"));
  turn.moves.push(BOUGHT);
  return "bought";
}

/**
 * @param {WorkedWord} word
 * @param {Turn} turn
 * @param {Tables} tables
 * @param {number} lives
 * @returns {Board}
 */
export function hangmanBoard(word, turn, tables, lives) {
  const { used, missed, misses, isLost, isWon, letters } = tally(word, turn, lives);
  const isOver = isLost || isWon;
  const showsClue = turn.hinted || tables.hints === "shown" || (isOver && tables.hints !== "off");
  const mayAsk = !isOver && tables.hints !== "off";
  /** @param {string} key */
  const stateOf = (key) => (missed.includes(key) ? "miss" : used.includes(key) ? "hit" : undefined);
  const aloud = letters.flat().map((letter) => ({ _: t("board.blank"), " ": t("board.space") })[letter] ?? letter);
  return {
    game_state: isWon ? "won" : isLost ? "lost" : "initializing",
    turns_left: lives - misses, lives, misses, missed, letters, guesses: used, spoken: aloud.join(", "),
    keys: tables.keys.map((key) => ({ ...key, state: stateOf(key.key) })), capitals: word.capitals,
    ...(showsClue && { hint: word.clue, hint_lang: word.hint_lang, picture: word.picture, sound: word.sound }),
    ...(mayAsk && hasClue(word) && !showsClue && { next_hint: "clue" }),
    ...(mayAsk && !hasClue(word) && lives - misses > 1 && { next_hint: "letter" }),
  };
}
