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

/** @type {string | null} the desk's token, for as long as this page lasts, in a browser that refuses to remember */
let unkeptDesk = null;

/** @returns {string | undefined} the token of this browser's desk, if it has one */
export const deskToken = () => recall("desk") ?? unkeptDesk ?? undefined;

/**
 * @param {string | null} token null forgets the desk
 * @returns {boolean} whether the next page will have it too
 */
export function keepDeskToken(token) {
  const kept = remember("desk", token);
  unkeptDesk = kept ? null : token;
  return kept;
}

/** @param {string} token */
export const isDeskToken = (token) => /^desk\.\w+\.\w+$/.test(token);

/** @typedef {"play" | "host" | "list" | "challenge" | "p"} Kind the first part of a thing's path */
/** @typedef {{kind: Kind, id: string, token: string, title?: string, onDesk?: boolean}} Owned */

/** @returns {Owned[]} the things whose own tokens this browser has, the latest first */
export const owned = () => recall("owned") ?? [];

/** How many tokens are kept of things that are on a desk, which opens the older ones as well. */
const KEPT = 300;

/**
 * Remembers a thing's own token. A desk's token is none.
 * @param {Owned} thing
 * @returns {boolean} whether the browser can open the thing again without its link
 */
export function own(thing) {
  if (isDeskToken(thing.token)) return recall("desk") === thing.token;
  const earlier = owned().find((other) => other.id === thing.id);
  const all = [{ ...earlier, ...thing }, ...owned().filter((other) => other.id !== thing.id)];
  return remember("owned", all.filter((other, i) => i < KEPT || !other.onDesk));
}

/** @param {Owned[]} things */
export function markOnDesk(things) {
  const ids = new Set(things.map((thing) => thing.id));
  remember("owned", owned().map((thing) => (ids.has(thing.id) ? { ...thing, onDesk: true } : thing)));
}

/** @param {string} id */
export const disown = (id) => remember("owned", owned().filter((thing) => thing.id !== id));

/**
 * Returns a thing's own token: from its private link, or from when it was made here. Only this may go into a link.
 * @param {string} id
 */
export function ownTokenOf(id) {
  const linked = location.hash.slice(1);
  return linked && !isDeskToken(linked) ? linked : owned().find((thing) => thing.id === id)?.token;
}

/**
 * Returns the token to open a thing with: its own, or else the desk's.
 * @param {string} id
 */
export const tokenOf = (id) => ownTokenOf(id) || location.hash.slice(1) || deskToken();

/**
 * Goes to a thing that was just made on the desk.
 * The token stays out of the address if it can, since that may be on a projector.
 * @param {Owned} thing
 */
export function enter(thing) {
  location.assign(`/${thing.kind}/${thing.id}${own({ ...thing, onDesk: true }) ? "" : `#${thing.token}`}`);
}
