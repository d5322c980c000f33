// What this browser remembers. If it refuses to, each page still works until it is left.
import { note, noted } from "./tab.js";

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

/** @param {string} key of something that was given to keep() */
export const kept = (key) => noted(key) ?? recall(key);

/**
 * Remembers something that must outlast a reload even if the browser refuses to store it. Then only this tab has it.
 * @param {string} key
 * @param {unknown} value null forgets it
 * @returns {boolean} whether other pages will have it too
 */
export function keep(key, value) {
  const stored = remember(key, value);
  note(key, stored ? null : value);
  return stored;
}

/** @param {string} token */
export const isDeskToken = (token) => /^desk\.\w+\.\w+$/.test(token);

/**
 * Reports whether two tokens are of one desk, as a link and its replacement are.
 * @param {string} one
 * @param {string} [other]
 */
export const isSameDesk = (one, other = "") =>
  isDeskToken(one) && isDeskToken(other) && one.split(".")[1] === other.split(".")[1];

/** @returns {string | undefined} the token of this browser's desk, if it has one */
export const deskToken = () => kept("desk") ?? undefined;

/**
 * @param {string | null} token null forgets the desk
 * @returns {boolean} whether the next page will have it too
 */
export const keepDeskToken = (token) => keep("desk", token);

/** Reports whether the browser refused to store the desk's token, which each page must then hand to the next. */
export const isDeskInTab = () => noted("desk") !== null;

/** @param {string} path of a page to go to, which gets the desk */
export function go(path) {
  location.assign(isDeskInTab() ? `${path}#${deskToken()}` : path);
}

/**
 * Hands the desk on when a link is followed. No link holds the token, since a browser shows where each one leads.
 * @param {MouseEvent} event
 */
function handOn(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const isPlain = link?.origin === location.origin && !link.hash && !link.download;
  if (!link || !isPlain || !isDeskInTab() || event.defaultPrevented) return;
  event.preventDefault();
  go(link.pathname + link.search);
}

/** Takes the desk that the page before has handed on. The desk's own page checks a link first. */
function takeHandedDesk() {
  const token = noted("link");
  if (!token || !isDeskToken(token) || deskToken() || location.pathname === "/desk") return;
  const canStore = remember("probe", true) && remember("probe", null);
  if (canStore) return; // so it was a link from elsewhere, which opens only this page
  note("desk", token);
  note("link", null);
}

addEventListener("click", handOn);
takeHandedDesk();

/** @typedef {"play" | "host" | "list" | "challenge" | "p" | "class"} Kind the first part of a thing's path */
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
export const tokenOf = (id) => ownTokenOf(id) || linkedDesk() || deskToken();

/** @returns {string | undefined} the desk's token that this page was opened with */
const linkedDesk = () => (isDeskToken(noted("link") ?? "") ? noted("link") : undefined);

/** Forgets the desk's token, the things' own tokens, and whatever else is remembered with one of them in it. */
export function forgetTokens() {
  const tokens = [deskToken(), ...owned().map((thing) => thing.token)].filter((token) => token !== undefined);
  for (const where of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    for (const key of keysIn(where)) {
      const text = JSON.stringify(recall(key, where));
      if (tokens.some((token) => text.includes(token))) remember(key, null, where);
    }
  }
  for (const key of ["desk", "replacing", "deleting", "last"]) keep(key, null);
}

/** @param {"localStorage" | "sessionStorage"} where @returns {string[]} the keys of all that is remembered there */
function keysIn(where) {
  try {
    return Object.keys(window[where]).flatMap((name) => name.match(/^hangman:(.*)/)?.[1] ?? []);
  } catch {
    return [];
  }
}

/**
 * Goes to a thing that was just made on the desk.
 * The token stays out of the address if it can, since that may be on a projector.
 * @param {Owned} thing
 */
export function enter(thing) {
  const path = `/${thing.kind}/${thing.id}`;
  if (own({ ...thing, onDesk: true }) || deskToken()) go(path);
  else location.assign(`${path}#${thing.token}`);
}
