// Keeps a pupil's progress in their browser.
import { recall, remember } from "../../server/web/static/memory.js";

/**
 * @typedef {object} Keeper where progress is kept
 * @property {() => Saved | null} read
 * @property {(saved: Saved) => boolean} write returns whether it is kept
 * @property {(result: Result, standing: Standing) => void} [report] tells a platform
 * @property {string} [name] the pupil's, if it is known
 */
/** @typedef {{word: WorkedWord, activity: Activity, missed: boolean, answer?: string}} Result */
/** @typedef {{score?: number, isComplete: boolean}} Standing the score is a percentage, once there is anything to score */

/** @param {Tables} tables @returns {Keeper} */
export function deviceKeeper({ tag, size, occasion = "" }) {
  const key = `homework:${tag}:${size}:${occasion}`;
  return { read: () => recall(key), write: (saved) => remember(key, saved) };
}
