// Stands in for a server's room, so that the served pages' board can play some words one after another.
import { orderOf } from "../../server/web/static/flashcards.js";
import { named, t } from "../../server/web/static/text.js";
import { guess, hangmanBoard, hint } from "./hangman.js";
import { lower } from "./letters.js";
import { checked, spellingBoard } from "./spelling.js";

/** @typedef {import("./study.js").Study} Study */

/**
 * Begins a sitting, unless the same one is under way.
 * @param {Study} study
 * @param {Activity} activity
 * @param {boolean} [again] takes the words that have come back
 */
export function begin(study, activity, again) {
  const { saved, tables } = study;
  if (saved.sitting?.activity === activity && saved.sitting.again === again) return;
  const all = study.placesOf(activity);
  const left = all.filter((place) => !study.isDone(activity, place));
  const places = again ? study.due() : left.length > 0 ? left : all;
  const queue = orderOf(places.length, !tables.in_order).slice(0, tables.sitting).map((i) => places[i]);
  saved.sitting = { activity, again, queue, played: [], won: 0, streak: 0, turn: { moves: [] } };
  saved.round++;
  study.save();
}

export class Sitting {
  /** @type {View} */
  view;
  /** @type {(view: View) => void} */
  onView = () => {};
  #news = "";

  /** @param {Study} study which has a sitting @param {number} lives */
  constructor(study, lives) {
    this.study = study;
    this.lives = lives;
    this.state = /** @type {NonNullable<Saved["sitting"]>} */ (study.saved.sitting);
    this.view = this.#viewNow();
  }

  get #word() {
    return this.study.word(this.state.queue[0]);
  }

  #board() {
    const { activity, turn } = this.state;
    const { tables } = this.study;
    return activity === "spelling" ? spellingBoard(this.#word, turn, tables) : hangmanBoard(this.#word, turn, tables, this.lives);
  }

  /** @param {string} type @param {Fields} [details] */
  async act(type, details = {}) {
    if (!this.view.actions.includes(type)) return; // the second half of a double tap
    this.#news = type === "next" ? this.#next() : this.#move(type, details);
    const state = this.#board().game_state;
    if (state === "won" || state === "lost") this.#finish(state === "won");
    else this.study.save();
    this.view = this.#viewNow();
    this.onView(this.view);
  }

  /** @returns {string} no news */
  #next() {
    const { state } = this;
    state.played.push(...state.queue.splice(0, 1));
    state.turn = { moves: [] };
    this.study.saved.round++;
    return "";
  }

  /** @param {string} type @param {Fields} details @returns {string} the news */
  #move(type, details) {
    const { turn, activity } = this.state;
    const { tables } = this.study;
    if (type === "resign") {
      turn.resigned = true;
      return named("news.own", "resigned");
    }
    if (activity === "hangman" && type === "hint") return named("news.own", hint(this.#word, turn, this.lives));
    if (activity === "hangman") {
      const typed = details.guess.trim();
      return named("news.own", guess(typed, this.#word, turn, tables), { guess: lower(typed, tables.typing) });
    }
    if (type === "hint") turn.hinted = true;
    else turn.answer = checked(details.answer, tables);
    return "";
  }

  /** @param {boolean} isWon */
  #finish(isWon) {
    const { state, study } = this;
    const [place] = state.queue;
    state.won += Number(isWon);
    state.streak = isWon ? state.streak + 1 : 0;
    const repeats = state.played.filter((other) => other === place).length;
    if (!isWon && repeats < study.tables.repeats) state.queue.push(place);
    study.saved.sitting = state.queue.length > 1 ? state : undefined;
    study.record({ word: this.#word, activity: state.activity, missed: !isWon, answer: state.turn.answer });
  }

  /** @param {View["phase"]} phase @param {boolean} isWon */
  #status(phase, isWon) {
    const { activity, won, played } = this.state;
    if (phase === "playing") return activity === "spelling" ? t("status.spell") : t("status.guess");
    const { word: written, reading } = this.#word;
    const word = reading ? t("status.read_as", { word: written, reading }) : written;
    const outcome = isWon ? t("status.won", { word }) : t("status.word", { word });
    return phase === "over" ? `${outcome} ${t("status.finished", { won, played: played.length + 1 })}` : outcome;
  }

  /** @returns {View} */
  #viewNow() {
    const { activity, queue, played, won, streak } = this.state;
    const { tables, saved } = this.study;
    const board = this.#board();
    const isOver = board.game_state === "won" || board.game_state === "lost";
    const phase = !isOver ? "playing" : queue.length > 1 ? "between" : "over";
    const [number, rounds] = [played.length + 1, played.length + queue.length];
    const facts = [t("game.word_of", { number, rounds }), t("game.score", { score: won }), t("game.streak", { streak })];
    const moves = [activity === "spelling" ? "answer" : "guess", "resign", ...(board.next_hint ? ["hint"] : [])];
    return {
      code: `${tables.tag}`, version: 0, title: tables.title, lang: tables.lang, right_to_left: tables.right_to_left,
      settings: { lives: this.lives, ...(activity === "spelling" && { activity }) },
      phase, round: saved.round, word_number: number, you: { side: 1 }, players: 1, sides: [], board,
      actions: { playing: moves, between: ["next"], over: [] }[phase],
      ...(isOver && { word: this.#word.word, reading: this.#word.reading }),
      status: this.#status(phase, board.game_state === "won"), news: this.#news, facts: rounds > 1 ? facts : [],
    };
  }
}
