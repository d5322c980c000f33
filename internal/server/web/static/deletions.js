// Deletions that the server has not confirmed. The API's DELETE is final, so a page waits before it sends one.
// They are remembered, so that all tabs agree on what can be undone, and a later visit finishes what failed.
import { deskToken, disown, isSameDesk, keep, kept } from "./memory.js";
import { api, isRefused } from "./net.js";

/**
 * @typedef {object} Deletion
 * @property {string} collection such as "/lists"
 * @property {string} id
 * @property {string} token
 * @property {string} name what to call the thing
 * @property {number} [due] when any page may send it, in Unix milliseconds
 * @property {boolean} [sent] it may have reached the server, and so cannot be undone
 */

/** @returns {Deletion[]} */
export const deletions = () => kept("deleting") ?? [];

/** @param {Deletion} deletion */
export const pathOf = ({ collection, id }) => `${collection}/${encodeURIComponent(id)}`;

/** @param {Deletion} deletion @returns {Deletion | undefined} the deletion as all tabs have it */
const current = (deletion) => deletions().find((other) => pathOf(other) === pathOf(deletion));

/** @param {Deletion} deletion */
const othersThan = (deletion) => deletions().filter((other) => pathOf(other) !== pathOf(deletion));

/** @param {Deletion} deletion */
function drop(deletion) {
  const rest = othersThan(deletion);
  keep("deleting", rest.length > 0 ? rest : null);
}

/** @param {Deletion} deletion @returns {string} its token, or the one that has replaced it */
const tokenFor = ({ token }) => (isSameDesk(token, deskToken()) && deskToken()) || token;

/**
 * Remembers a deletion, and sends nothing.
 * @param {Deletion} deletion
 * @param {number} wait milliseconds for which other pages leave it alone
 * @returns {boolean} whether other pages know of it
 */
export function plan(deletion, wait) {
  const planned = { ...deletion, due: Date.now() + wait, sent: current(deletion)?.sent };
  return keep("deleting", [...othersThan(deletion), planned]);
}

/**
 * Sends a deletion, unless it has been undone. The request outlasts the page.
 * If it throws, the deletion is still remembered, unless the server has refused it for good.
 * @param {Deletion} deletion
 */
export async function carryOut(deletion) {
  if (!current(deletion)) return;
  keep("deleting", [...othersThan(deletion), { ...deletion, sent: true }]);
  try {
    await api(`DELETE ${pathOf(deletion)}`, { token: tokenFor(deletion), keepalive: true });
  } catch (error) {
    if (isRefused(error, "bad_token", "forbidden", "invalid")) drop(deletion);
    if (!isRefused(error, "not_found")) throw error;
  }
  drop(deletion);
  disown(deletion.id);
}

/**
 * Calls a deletion off. The server is asked as well, since another tab or browser may have deleted the thing.
 * @param {Deletion} deletion
 * @returns {Promise<boolean>} whether the thing is still there
 */
export async function undo(deletion) {
  if (current(deletion)?.sent) return false;
  drop(deletion);
  try {
    await api(`GET ${pathOf(deletion)}`, { token: tokenFor(deletion) });
    return true;
  } catch (error) {
    if (isRefused(error, "not_found")) return false;
    throw error;
  }
}

/** Sends the deletions whose time is up. One that fails is left for the next visit. */
export async function finishDeletions() {
  const overdue = deletions().filter(({ sent, due = 0 }) => sent || due <= Date.now());
  await Promise.allSettled(overdue.map(carryOut));
}
