// What this browser remembers. If it refuses to, each page still works until it is left.

/**
 * @param {string} key
 * @param {"localStorage" | "sessionStorage"} [where]
 */
export function recall(key, where = "localStorage") {
  try {
    return JSON.parse(window[where].getItem(`hangman:${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value null forgets it
 * @param {"localStorage" | "sessionStorage"} [where]
 * @returns {boolean} whether it is kept
 */
export function remember(key, value, where = "localStorage") {
  try {
    if (value === null) window[where].removeItem(`hangman:${key}`);
    else window[where].setItem(`hangman:${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @typedef {"play" | "host" | "list" | "challenge" | "p"} Kind the first part of a thing's path */
/** @typedef {{kind: Kind, id: string, token: string, title?: string}} Owned */

/** @returns {Owned[]} what was made in this browser, the latest first */
export const owned = () => recall("owned") ?? [];

/** @param {Owned} thing */
export const own = (thing) => remember("owned", [thing, ...owned().filter((other) => other.id !== thing.id)].slice(0, 300));

/** @param {string} id */
export const disown = (id) => remember("owned", owned().filter((thing) => thing.id !== id));

/**
 * Returns the token of a thing: from its private link, or from when it was made here.
 * @param {string} id
 */
export const tokenOf = (id) => location.hash.slice(1) || owned().find((thing) => thing.id === id)?.token;

/**
 * Goes to a thing that was just made. The token stays out of the address if it can, since that may be on a projector.
 * @param {Owned} thing
 */
export function enter(thing) {
  location.assign(`/${thing.kind}/${thing.id}${own(thing) ? "" : `#${thing.token}`}`);
}
