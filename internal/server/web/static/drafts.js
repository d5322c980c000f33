// Edits of a list that the server does not have yet. Each page writes a draft of its own, so none overwrites another.
import { recall, remember } from "./memory.js";

/** @typedef {import("./merge.js").Version} Version */
/**
 * @typedef {object} Draft
 * @property {Version} list as it is on the page
 * @property {Version} base as the server last had it
 * @property {string} tag the ETag of the base
 * @property {Version} [sent] a save that has had no reply
 * @property {boolean} [refused] the server will not take it until its author mends it
 */

const PREFIX = "hangman:draft:";

/** @returns {{id: string, name: string}[]} every draft in this browser, each with the id of its list */
export function allDrafts() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length).split(":")).map(([id, name]) => ({ id, name }));
  } catch {
    return []; // the browser refuses to remember
  }
}

/** @param {string} id @param {string} name @returns {Draft | null} */
export const readDraft = (id, name) => recall(`draft:${id}:${name}`);

/**
 * @param {string} id
 * @param {string} name
 * @param {Draft | null} draft null drops it
 * @returns {boolean} whether it is kept
 */
export const writeDraft = (id, name, draft) => remember(`draft:${id}:${name}`, draft);

/** @param {string} id of a list that has gone */
export function dropDrafts(id) {
  for (const draft of allDrafts()) {
    if (draft.id === id) writeDraft(id, draft.name, null);
  }
}
