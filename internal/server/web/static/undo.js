import { carryOut, deletions, pathOf, plan, undo } from "./deletions.js";
import { announce, explain, h } from "./dom.js";
import { button } from "./form.js";
import { t } from "./text.js";

/** @typedef {import("./deletions.js").Deletion} Deletion */

/** How long a deletion can be undone, and how long a message shows, in milliseconds. */
const WAIT = 8000;

/**
 * The bar that offers to undo each deletion for a while, and then sends it. Leaving the page sends them all.
 * @param {(deleted: boolean) => void} settled is called when an offer has ended, either way
 */
export function undoBar(settled) {
  const el = h("div", { class: "undo-bar" });
  /** @type {Map<string, {deletion: Deletion, line: HTMLElement, timer: number}>} by path */
  const offers = new Map();

  /** @param {string} text */
  function tell(text) {
    const line = el.appendChild(h("p", { class: "told" }, text));
    announce(text);
    setTimeout(() => line.remove(), WAIT);
  }

  /** @param {Deletion} deletion */
  function withdraw(deletion) {
    const offer = offers.get(pathOf(deletion));
    offers.delete(pathOf(deletion));
    clearTimeout(offer?.timer);
    offer?.line.remove();
  }

  /** @param {Deletion} deletion */
  async function send(deletion) {
    withdraw(deletion);
    try {
      await carryOut(deletion);
      settled(true);
    } catch (error) {
      const remembered = deletions().some((other) => pathOf(other) === pathOf(deletion));
      tell(remembered ? t("undo.later", { name: deletion.name }) : explain(error));
      settled(false);
    }
  }

  /** @param {Deletion} deletion */
  async function callOff(deletion) {
    const { name } = deletion;
    withdraw(deletion);
    try {
      const isThere = await undo(deletion);
      tell(isThere ? t("undo.done", { name }) : t("undo.too_late", { name }));
    } catch {
      tell(t("undo.unchecked", { name }));
    }
    settled(false);
  }

  /** @param {Deletion} deletion */
  function offer(deletion) {
    if (offers.has(pathOf(deletion))) return;
    plan(deletion, WAIT);
    el.querySelectorAll(".told").forEach((line) => line.remove());
    const text = t("undo.deleted", { name: deletion.name });
    // The button comes first, and a row's Delete last, so that the second tap of two cannot land on it.
    const control = button(t("undo.undo"), () => callOff(deletion));
    const line = el.appendChild(h("p", {}, control, h("span", {}, text)));
    offers.set(pathOf(deletion), { deletion, line, timer: setTimeout(() => send(deletion), WAIT) });
    control.focus({ preventScroll: true });
    announce(text);
  }

  const sendAll = () => Promise.all([...offers.values()].map(({ deletion }) => send(deletion)));
  addEventListener("pagehide", sendAll);
  return { el, offer, sendAll };
}
