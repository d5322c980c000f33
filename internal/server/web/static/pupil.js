// Which pupil is at this device. A shared tablet remembers several, and each tab stays with the one that it has.
import { recall, remember } from "./memory.js";
import { clearHash, note, noted } from "./tab.js";

/** @typedef {{token: string, name?: string, class?: string}} KnownPupil */

/** @param {string} token @returns {string} the id in it */
export const idOf = (token) => token.split(".")[1];

/** @returns {KnownPupil[]} those who have used this device */
export const knownPupils = () => recall("pupils") ?? [];

/** @returns {string | undefined} the token of the pupil who is here */
export const pupilToken = () => noted("pupil") ?? recall("pupil", "sessionStorage") ?? recall("pupil") ?? undefined;

/** @param {string | null} token of the pupil who is here from now on, or null for nobody */
export function become(token) {
  const isKept = remember("pupil", token, "sessionStorage");
  remember("pupil", token);
  note("pupil", isKept ? null : token);
}

/** @param {KnownPupil} pupil replaces what the device knew of them */
export function meet(pupil) {
  remember("pupils", [...knownPupils().filter(({ token }) => idOf(token) !== idOf(pupil.token)), pupil]);
}

/** @param {string} token that this device must no longer have */
export function forgetPupil(token) {
  remember("pupils", knownPupils().filter((pupil) => pupil.token !== token));
  if (pupilToken() === token) become(null);
}

/** @param {string} path of a page to go to. A browser that stores nothing hands the pupil on in the address. */
export function goAsPupil(path) {
  location.assign(noted("pupil") ? `${path}#${noted("pupil")}` : path);
}

/** @returns {string} the room that the pupil was on the way to, or else their own page */
export function destination() {
  const code = new URLSearchParams(location.search).get("room");
  return code ? `/r/${encodeURIComponent(code)}` : "/me";
}

/** @returns {boolean} whether the address had a personal link's token, which is now out of sight */
function takeLink() {
  const token = location.hash.slice(1);
  if (!token.startsWith("pupil.")) return false;
  become(token);
  clearHash();
  return true;
}

if (!takeLink() && recall("pupil")) remember("pupil", pupilToken(), "sessionStorage");
const atFirst = pupilToken();
// A card that is scanned into an open page changes only the hash. Back must not show the pupil before.
addEventListener("hashchange", () => takeLink() && location.reload());
addEventListener("pageshow", (event) => event.persisted && pupilToken() !== atFirst && location.reload());
