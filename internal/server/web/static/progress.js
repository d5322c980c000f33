// How far this browser has come with a puzzle. Every tab reads the stored copy before it writes.
import { carry } from "./carry.js";
import { recall, remember } from "./memory.js";

/**
 * @typedef {object} State
 * @property {number} round grows at each new start, so that a copy from before it counts for nothing
 * @property {Span[]} found
 * @property {Span[]} waiting selections that the server has not judged yet
 */

/** @param {Span} span @returns {string} the same from either end */
const nameOf = ({ start, end }) => [start, end].map((cell) => `${cell.row},${cell.column}`).sort().join("-");

/** @param {Span[][]} lists */
const union = (...lists) => [...new Map(lists.flat().map((span) => [nameOf(span), span])).values()];

export class Progress {
  /** @type {State} */
  #state;
  /** Whether the stored copy has all that this tab knows. A browser may refuse to remember. */
  #stored;

  /**
   * @param {string} id
   * @param {State} [carried]
   */
  constructor(id, carried) {
    this.key = `solving:${id}`;
    /** The first release kept only the found words, under this key. */
    this.releasedKey = `found:${id}`;
    this.#state = carried ?? { round: 0, found: [], waiting: [] };
    this.#stored = true;
  }

  /** @returns {State} with what other tabs have done */
  read() {
    const mine = this.#state;
    /** @type {State} */
    const theirs = recall(this.key) ?? mine;
    if (theirs.round > mine.round) this.#state = theirs;
    if (theirs.round === mine.round) {
      const released = mine.round === 0 ? (recall(this.releasedKey) ?? []) : [];
      const found = union(released, theirs.found, mine.found);
      this.#state = { round: mine.round, found, waiting: this.#stored ? theirs.waiting : mine.waiting };
    }
    return this.#state;
  }

  /** @param {Span} span */
  select(span) {
    const state = this.read();
    this.#write({ ...state, waiting: union(state.waiting, [span]) });
  }

  /**
   * Takes in the server's verdict.
   * @param {Span[]} judged
   * @param {Span[]} found
   */
  settle(judged, found) {
    const state = this.read();
    const names = judged.map(nameOf);
    const waiting = state.waiting.filter((span) => !names.includes(nameOf(span)));
    this.#write({ round: state.round, found: union(state.found, found), waiting });
  }

  restart() {
    this.#write({ round: this.read().round + 1, found: [], waiting: [] });
    remember(this.releasedKey, null);
  }

  /** @param {() => void} listener is called when another tab has changed something */
  watch(listener) {
    const keys = [this.key, this.releasedKey].map((key) => `hangman:${key}`);
    addEventListener("storage", (event) => keys.includes(event.key ?? "") && listener());
    addEventListener("pageshow", (event) => event.persisted && listener());
  }

  /** @param {State} state other tabs hear of it only if it differs from the stored copy */
  #write(state) {
    this.#state = state;
    this.#stored = remember(this.key, state);
  }
}

/** @param {string} id of a puzzle. Its progress outlasts a change of language, even in a browser that stores nothing. */
export function progressOf(id) {
  /** @type {Progress} */
  const progress = new Progress(id, carry(() => progress.read()));
  return progress;
}
