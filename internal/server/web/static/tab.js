// What one tab keeps in its history entry, which needs no permission to store, and which no other tab sees.
//
// A desk's link unlocks children's results and is opened on projectors, so its token moves here from the address
// as soon as this script runs. The script imports nothing, and so waits for no other.

/** @type {Record<string, any>} */
const notes = { ...history.state?.notes };

/** @param {string} key */
export const noted = (key) => notes[key] ?? null;

/**
 * @param {string} key
 * @param {unknown} value null forgets it
 */
export function note(key, value) {
  if (noted(key) === value) return;
  notes[key] = value;
  history.replaceState({ ...history.state, notes }, "");
}

/** Takes whatever follows the # out of the address. */
export function clearHash() {
  history.replaceState({ ...history.state, notes }, "", location.pathname + location.search);
}

/** @returns {boolean} whether the address had a desk's token, or on the desk's page any part of one */
function takeLink() {
  const token = location.hash.slice(1);
  const isLink = token.startsWith("desk.") || (token !== "" && location.pathname === "/desk");
  if (!isLink) return false;
  notes.link = token;
  clearHash();
  return true;
}

takeLink();
// A link that is opened on its own page changes only the hash, and loads nothing by itself.
addEventListener("hashchange", () => {
  if (takeLink()) location.reload();
});
