// Where a pupil last was, for the front page to lead back to.
import { recall, remember } from "./memory.js";

/**
 * @param {"room" | "practice" | "puzzle"} kind
 * @param {string} path
 * @param {string} [title]
 */
export const noteLast = (kind, path, title = "") => remember("last", { kind, path, title });

/** @param {string} path leads nowhere any more. Another place that was visited since stays. */
export function forgetLast(path) {
  if (recall("last")?.path === path) remember("last", null);
}
