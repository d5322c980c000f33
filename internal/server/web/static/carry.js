// Carries unfinished work across a reload, which is how a page changes its language.
//
// The work travels in the tab's history entry. That needs no permission to store, and no other tab sees it.
// What the named fields hold is carried for every page. A page passes whatever else it has to carry().
import { MAX_FILE } from "./net.js";

/** @typedef {HTMLInputElement} Control a menu or a text area has the same name and value */
/** @typedef {{name: string, bytes: ArrayBuffer}} CarriedFile */
/** @typedef {string | boolean | CarriedFile | null} Content */
/** @typedef {{contents: Map<string, Content>, unfolded: boolean[], page: any}} Work */

/** @type {Work | undefined} */
const arrived = history.state?.work;
if (arrived) history.replaceState({ ...history.state, work: undefined }, ""); // or a reload would bring it back stale

/** @type {() => unknown} */
let pageWork = () => undefined;
let leaving = false;

/** Reports whether the page is being reloaded with its work in safe keeping. */
export const isCarrying = () => leaving;

/**
 * Has a page's own work carried, and returns what arrived from before the reload, if anything did.
 * @template T
 * @param {() => T} current gives the work as plain data
 * @returns {T | undefined}
 */
export function carry(current) {
  pageWork = current;
  return arrived?.page;
}

const controls = () => /** @type {Control[]} */ ([...document.querySelectorAll("main [name]")]);
const folds = () => [...document.querySelectorAll("details")];

/** @param {Control} control */
const keyOf = (control) => (control.type === "radio" ? `${control.name}=${control.value}` : control.name);

/** @param {Control} control */
const toggles = (control) => control.type === "checkbox" || control.type === "radio";

/**
 * A file goes as its bytes, since the browser's leave to read it ends with the page.
 * @param {File | undefined} file
 * @returns {Promise<CarriedFile | null>} null for a file that the page could not use either
 */
async function pack(file) {
  if (!file || file.size > MAX_FILE) return null;
  return file.arrayBuffer().then((bytes) => ({ name: file.name, bytes }), () => null);
}

/** Reloads the page with its work. It throws, and stays, if the browser will not keep the work. */
export async function reloadWithWork() {
  /** @type {Work["contents"]} */
  const contents = new Map();
  // Files come first: reading takes a while, and people may type meanwhile.
  for (const control of controls().filter((control) => control.files)) {
    contents.set(keyOf(control), await pack(control.files?.[0]));
  }
  for (const control of controls().filter((control) => !control.files)) {
    contents.set(keyOf(control), toggles(control) ? control.checked : control.value);
  }
  /** @type {Work} */
  const work = { contents, unfolded: folds().map((fold) => fold.open), page: pageWork() };
  history.replaceState({ ...history.state, work }, "");
  leaving = true;
  location.reload();
}

/**
 * @param {Control} control
 * @param {Content} [content]
 * @returns {boolean} whether the control held something else
 */
function put(control, content) {
  if (content == null || content === (toggles(control) ? control.checked : control.value)) return false;
  if (typeof content === "boolean") {
    control.checked = content;
  } else if (typeof content === "string") {
    control.value = content;
    control.dispatchEvent(new CustomEvent("carried", { detail: content })); // for a menu that must first make that choice
  } else {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content.bytes], content.name));
    control.files = transfer.files;
  }
  return true;
}

/**
 * Fills the fields in again, and tells the page of each as if it had been typed.
 * @param {Work} work
 */
function restore({ contents, unfolded }) {
  const changed = controls().filter((control) => put(control, contents.get(keyOf(control))));
  for (const control of changed) {
    control.dispatchEvent(new Event("input", { bubbles: true }));
    control.dispatchEvent(new Event("change", { bubbles: true }));
  }
  // A choice of list sets other menus, which may have been changed again after it.
  const isBesideTheme = (/** @type {Control} */ control) => control.form?.querySelector("[name=theme]");
  for (const menu of controls().filter((control) => control.matches("select") && isBesideTheme(control))) {
    put(menu, contents.get(keyOf(menu)));
  }
  folds().forEach((fold, i) => (fold.open ||= unfolded[i]));
}

/**
 * After a reload with work, puts the work back as soon as the page's script has drawn the page.
 * @param {() => void} done is called then
 */
export function restoreWhenDrawn(done) {
  if (!arrived) return;
  const observer = new MutationObserver(() => {
    observer.disconnect();
    restore(arrived);
    done();
  });
  observer.observe(/** @type {Element} */ (document.querySelector("main")), { childList: true });
}
