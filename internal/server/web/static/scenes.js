// What the projector shows of a room. None of it names anyone for having done badly.
import { blanks } from "./board.js";
import { h, redraw } from "./dom.js";
import { fitted } from "./fit.js";
import { cluePicture, clueText } from "./meaning.js";
import { t } from "./text.js";

/** @typedef {import("./dom.js").Child} Child */

const LEADERS = 5;
const SMALLEST_TEXT = 9;

/**
 * A box whose content is as large as fits, and is drawn again only when its data changes.
 * @param {string} name its class
 * @param {(view: View) => unknown} dataOf
 * @param {(view: View) => Child | Child[]} draw
 * @returns {Part}
 */
export function scene(name, dataOf, draw) {
  const el = h("div", { class: `scene ${name}` });
  const fit = fitted(el, SMALLEST_TEXT);
  return { el, update: (view) => el.hidden || (redraw(el, dataOf(view), () => draw(view)) && fit()) };
}

/** @param {{name: string}} who */
const chip = ({ name }) => h("bdi", { class: "chip" }, name);

/** @param {Board} board */
function hintLine(board) {
  const hint = clueText(board);
  return hint && h("p", { class: "hint" }, hint);
}

/** @param {View} view */
const isRace = (view) => !view.settings.teams;

/** @param {View} view @returns {Side[]} those who have scored, the best first */
const scorers = (view) => view.sides.filter((side) => side.score > 0).sort((a, b) => a.rank - b.rank);

/** @param {View} view */
const names = (view) => view.sides.map((side) => [side.name, side.players.map((player) => player.name)]);

/** Everyone who has joined. */
export const roster = () => scene("roster", names, (view) => {
  if (view.settings.preset !== "teams") return view.sides.flatMap((side) => side.players).map(chip);
  return view.sides.map((side) => h("div", { class: "team" }, h("h2", {}, side.name), side.players.map(chip)));
});

/** @param {string} text @returns {number} the characters of its longest word, which alone shrinks to fit */
const longest = (text) => Math.max(...text.split(" ").map((word) => [...word].length));

/** A race's word: its picture, its clue and its blanks. */
export const question = () => scene("question", ({ board }) => board, ({ board, lang, right_to_left }) => board && [
  cluePicture(board),
  hintLine(board),
  board.spelling && !board.hint && !board.picture && h("p", { class: "hint" }, t("learn.listen_first")),
  !board.spelling && h("div", { class: "board", "--longest": String(longest(board.letters.join(""))) },
    h("div", { role: "img", "aria-label": board.spoken, lang, dir: right_to_left ? "rtl" : "ltr" }, blanks(board.letters))),
]);

/** The word, once it is over. */
export const reveal = () => scene("reveal", (view) => [view.round, view.word], ({ board, word, reading, lang }) => [
  board && cluePicture(board),
  h("p", { class: "answer", lang, dir: "auto", "--longest": String(longest(word ?? "")) },
    (word ?? "").split(" ").map((part) => h("span", {}, `${part} `))),
  reading && h("p", { class: "reading", lang }, reading),
  board && hintLine(board),
]);

/** @param {View} view */
export function classProgress({ sides }) {
  const all = sides.flatMap(({ progress }) => progress ?? []);
  const found = all.reduce((sum, { found, of }) => sum + found / of, 0);
  return { n: all.filter(({ solved }) => solved).length, of: all.length, part: found / Math.max(1, all.length) };
}

/** How far the class has come, as a whole. */
export function progress() {
  const count = h("p");
  const bar = h("span", { class: "bar" });
  const el = h("div", { class: "class-progress" }, count, bar);
  return {
    el,
    /** @param {View} view */
    update(view) {
      const { n, of, part } = classProgress(view);
      el.hidden ||= n === 0 && view.phase !== "playing";
      const busy = view.settings.activity ? t("learn.all_spelling") : t("wall.guessing");
      count.textContent = n > 0 ? t("wall.solved", { n, of }) : busy;
      bar.style.setProperty("--part", String(part));
    },
  };
}

/** @param {View} view */
const best = (view) => scorers(view).slice(0, LEADERS).map(({ name, score }) => ({ name, score }));

export const leaders = () => scene("leaders", best, (view) => best(view).length > 0 && [
  h("h2", {}, t("wall.leaders")),
  h("ol", {}, best(view).map((side) => h("li", {}, chip(side), h("strong", {}, side.score)))),
]);

/** @param {View} view */
const scores = (view) => view.sides.map(({ name, score, turn }) => ({ name, score, turn }));

/** The teams' scores, and whose turn it is. */
export const teams = () => scene("teams", scores, (view) =>
  scores(view).map((side) => h("p", { class: side.turn && "turn" }, chip(side), h("strong", {}, side.score))));

/** @param {View} view @returns {string} how sides with equal points were ranked */
function tieRule(view) {
  const top = scorers(view).filter((side, _, all) => all.some((o) => o.rank <= 3 && o.score === side.score));
  const hasTie = new Set(top.map((side) => side.score)).size < top.length;
  if (!isRace(view)) return hasTie ? t("wall.tie_shared") : "";
  return hasTie ? t("wall.tie_broken") : t("wall.tie_rule");
}

/** @param {View} view */
function verdict({ winners = [] }) {
  if (winners.length === 1) return t("wall.winner", { name: winners[0] });
  return winners.length > 1 ? t("wall.tie") : t("wall.over");
}

/** The first three places. */
export const podium = () => scene("podium", (view) => [view.round, scores(view)], (view) => {
  /** @param {number} rank */
  function step(rank) {
    const sides = scorers(view).filter((side) => side.rank === rank);
    return sides.length > 0 && h("li", { class: `place-${rank}` },
      h("p", {}, sides.map(chip)),
      h("div", {}, h("strong", {}, rank), h("span", {}, t("wall.points", { n: sides[0].score }))));
  }
  return [h("h2", {}, verdict(view)), h("ul", {}, [1, 2, 3].map(step)), h("p", { class: "news" }, tieRule(view))];
});

/** @param {View} view */
function standings({ sides, phase }) {
  const ordered = phase === "playing" ? sides : [...sides].sort((a, b) => a.rank - b.rank);
  return ordered.map(({ name, score, note, progress }) => ({ name, score, note, solved: progress?.solved }));
}

/** Everyone's score and how they stand, which only the host's asking brings to the wall. */
export const fullTable = () => scene("full-table", standings, (view) => standings(view).map((side) =>
  h("p", { class: side.solved && "solved" },
    chip(side), h("strong", {}, side.score), view.sides.length <= 60 && h("small", {}, side.note))));
