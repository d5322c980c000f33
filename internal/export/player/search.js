// A word search, whose grid the engine made.
import { ownPicture } from "../../server/web/static/meaning.js";
import { solve } from "../../server/web/static/solver.js";
import { t } from "../../server/web/static/text.js";

/** @param {Span} span @param {string[][]} letters @returns {string} those on a straight line, or "" */
function lettersAt({ start, end }, letters) {
  const [down, across] = [end.row - start.row, end.column - start.column];
  if (down !== 0 && across !== 0 && Math.abs(down) !== Math.abs(across)) return "";
  const length = Math.max(Math.abs(down), Math.abs(across)) + 1;
  const at = (/** @type {number} */ i) => letters[start.row - 1 + i * Math.sign(down)][start.column - 1 + i * Math.sign(across)];
  return Array.from({ length }, (_, i) => at(i)).join(" ");
}

/**
 * Shows the first grid that is not solved or, if all are, any of them afresh.
 * @param {import("./study.js").Study} study
 * @param {HTMLElement} back
 */
export async function search(study, back) {
  const { grids, title = "", lang } = study.tables;
  const isFound = (/** @type {{place: number}} */ { place }) => study.isDone("wordsearch", place);
  const unsolved = grids.find(({ words }) => !words.every(isFound));
  const { letters, words } = unsolved ?? grids[Math.floor(Math.random() * grids.length)];
  /** @type {{round: number, found: Span[], waiting: Span[]}} */
  const state = { round: 0, found: unsolved ? words.filter(isFound) : [], waiting: [] };

  /** @param {Span} span @param {Span} word */
  function spells({ start, end }, word) {
    const ways = [lettersAt({ start, end }, letters), lettersAt({ start: end, end: start }, letters)];
    return ways.includes(lettersAt(word, letters));
  }

  /** @param {Span[]} selections @returns {Promise<PuzzleView>} */
  async function check(selections) {
    let news = t("solve.nothing");
    /** @type {PuzzleView["items"]} */
    const items = words.map((word) => {
      const at = selections.findIndex((span) => spells(span, word));
      const item = { label: word.word, picture: ownPicture(study.word(word.place)) };
      if (at < 0) return item;
      if (at === selections.length - 1) news = t("solve.found", { word: word.word });
      if (!isFound(word)) study.record({ word: study.word(word.place), activity: "wordsearch", missed: false });
      return { ...item, found: { ...word, ...selections[at], word: word.word } };
    });
    const left = items.filter((item) => !item.found).length;
    const status = left > 0 ? t("solve.left", { n: left }) : t("solve.done");
    back.classList.toggle("primary", left === 0);
    return /** @type {PuzzleView} */ ({ title, lang, grid: letters, items, left, status, news });
  }

  const { actions } = await solve({
    check,
    fail(error) {
      throw error; // nothing here can be refused
    },
    progress: {
      read: () => state,
      select: (span) => void state.waiting.push(span),
      settle: (judged, found) => void Object.assign(state, { found, waiting: state.waiting.slice(judged.length) }),
      restart() {},
      watch() {},
    },
  });
  actions.append(back);
}
