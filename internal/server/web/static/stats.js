// What this browser has played alone: the figures, and the missed words to practise.
import catalog from "./catalog.js";
import { h, hintText, loadStyles } from "./dom.js";
import { button, problems } from "./form.js";
import { KIND } from "./kind.js";
import { recall, remember } from "./memory.js";
import { openRoom } from "./room.js";
import { t } from "./text.js";

const VERSION = 1;
/** The most missed words that are kept, and the most rooms whose counted words are remembered. */
const MAX_MISSES = 500;
const MAX_ROOMS = 500;

/**
 * @typedef {{entry: Entry, lang: string, rules?: Pick<View, "strict_accents" | "native_letters">}} Miss
 * @typedef {object} Stats
 * @property {number} version
 * @property {number} won
 * @property {number} lost
 * @property {number} streak
 * @property {number} best
 * @property {Miss[]} misses those not won since, the latest first
 * @property {{code: string, round: number}[]} counted the last word that was counted in each room, the latest first
 */

/** @returns {Stats | null} null for those of a later release, which are left as they are */
function load() {
  const stored = recall("stats");
  if (stored?.version > VERSION) return null;
  const none = { version: VERSION, won: 0, lost: 0, streak: 0, best: 0, misses: [], counted: [] };
  return stored?.version === VERSION ? { ...none, ...stored } : none;
}

/** @param {View} view @returns {boolean} whether it shows a word that one player has won or lost alone */
function endsOwnWord({ word, board, you, sides, settings }) {
  const isAlone = Boolean(you.side) && sides.length === 1 && !settings.one_screen && !settings.activity;
  const wasSkipped = board?.last?.result === "skipped" || board?.last?.result === "passed";
  return isAlone && Boolean(word) && Boolean(board?.last) && !wasSkipped;
}

/**
 * Returns a view's finished word. A view's hint begins with the word's emoji, and an entry's does not.
 * @param {View} view
 * @returns {Entry}
 */
function entryOf({ word = "", reading, board }) {
  const hint = (board && hintText(board)) || undefined;
  return { word, reading, hint, hint_lang: board?.hint_lang, picture: board?.picture, sound: board?.sound };
}

/** @param {Miss[]} misses @param {Miss} played @param {boolean} won */
function missesAfter(misses, played, won) {
  const word = played.entry.word.toLowerCase();
  /** @param {Miss} miss */
  const isSame = (miss) => miss.lang === played.lang && miss.entry.word.toLowerCase() === word;
  const rest = misses.filter((miss) => !isSame(miss));
  if (won) return rest;
  // A game with hints off must not cost the word its hint.
  const hasClue = played.entry.hint || played.entry.picture || played.entry.sound;
  const latest = hasClue ? played : (misses.find(isSame) ?? played);
  return [latest, ...rest].slice(0, MAX_MISSES);
}

/**
 * Counts the word that a view has finished. Any view may be given, any number of times and in any tab.
 * @param {View} view
 */
export function recordWord(view) {
  const stats = endsOwnWord(view) && load();
  if (!stats) return;
  const { code, round, lang = "en", strict_accents, native_letters } = view;
  if (stats.counted.some((room) => room.code === code && room.round >= round)) return;
  const won = view.board?.game_state === "won";
  const streak = won ? stats.streak + 1 : 0;
  remember("stats", {
    version: VERSION,
    won: stats.won + Number(won),
    lost: stats.lost + Number(!won),
    streak,
    best: Math.max(stats.best, streak),
    misses: missesAfter(stats.misses, { entry: entryOf(view), lang, rules: { strict_accents, native_letters } }, won),
    counted: [{ code, round }, ...stats.counted.filter((room) => room.code !== code)].slice(0, MAX_ROOMS),
  });
}

/** @param {Miss[]} misses @param {string} lang */
const entriesIn = (misses, lang) => misses.filter((miss) => miss.lang === lang).map((miss) => miss.entry);

/** @param {Miss[]} misses @returns {HTMLElement[]} a button for each language, since a game has one keyboard */
function practiceButtons(misses) {
  const problem = problems();
  const langs = [...new Set(misses.map((miss) => miss.lang))];
  const names = new Intl.DisplayNames([catalog.locale], { type: "language" });
  const buttons = langs.map((lang) => {
    const entries = entriesIn(misses, lang);
    const count = entries.length;
    const language = langs.length > 1 && (names.of(lang) ?? lang);
    const label = language ? t("stats.practise_in", { language, count }) : t("stats.practise", { count });
    const rules = misses.find((miss) => miss.lang === lang)?.rules; // as the latest of them was played
    const setup = { entries, lang, title: t("stats.practice"), whole_list: true, ...KIND, ...rules };
    return button(label, () => problem.run(() => openRoom("play", setup)));
  });
  return buttons.length > 0 ? [h("div", { class: "actions" }, buttons), problem.el] : [];
}

/** @returns {HTMLElement | null} the statistics as they are now, or null if nothing was played */
export function statsCard() {
  const stats = load();
  const played = stats ? stats.won + stats.lost : 0;
  if (!stats || played === 0) return null;
  loadStyles("daily");
  const figures = [
    [t("stats.figure.played"), played],
    [t("stats.figure.won"), t("review.percent", { number: Math.floor((100 * stats.won) / played) })],
    [t("stats.figure.streak"), stats.streak],
    [t("stats.figure.best"), stats.best],
  ];
  return h("section", { class: "card stack stats" },
    h("h2", {}, t("stats.title")),
    h("dl", {}, figures.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value)))),
    practiceButtons(stats.misses));
}
