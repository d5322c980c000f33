// Keeps the second half of a double tap from pressing what the first half brought under the finger.
import { recall, remember } from "./memory.js";

/** A tap that follows another so soon and so near may be the second half of a double one. */
const DOUBLE = { milliseconds: 600, pixels: 32 };
const CONTROLS = "button, a, summary, .check, .preset";

/** @type {{x: number, y: number, at: number} | null} the last tap, which may have been on the page before */
let last = recall("tap", "sessionStorage");
/** @type {Element | null} */
let lastControl = null;
/** @type {Map<Element, string>} where each control was at the last tap */
let places = new Map();

/** @param {Element} control */
function placeOf(control) {
  const { x, y, width } = control.getBoundingClientRect();
  return [x, y, width].map((pixels) => Math.round(pixels / 8)).join();
}

/** @param {MouseEvent} event @param {Element} control */
function isSecondHalf(event, control) {
  if (!last || Date.now() - last.at > DOUBLE.milliseconds) return false;
  if (Math.hypot(event.clientX - last.x, event.clientY - last.y) > DOUBLE.pixels) return false;
  if (control === lastControl) return control.matches(".button:not(.repeats)");
  return places.get(control) !== placeOf(control); // a neighbouring key that has stood still is meant
}

/** @param {MouseEvent} event */
function check(event) {
  const isByPointer = event.detail > 0 && !(event.target instanceof HTMLInputElement && event.target.labels?.length);
  if (!isByPointer || !(event.target instanceof Element)) return;
  const control = event.target.closest(CONTROLS);
  if (control && isSecondHalf(event, control)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  last = { x: event.clientX, y: event.clientY, at: Date.now() };
  lastControl = control;
  places = new Map([...document.querySelectorAll(CONTROLS)].map((other) => [other, placeOf(other)]));
}

addEventListener("click", check, { capture: true });
addEventListener("pagehide", () => remember("tap", last, "sessionStorage"));
// The focus follows the game, so an Enter that is held would press one button after another.
addEventListener("keydown", (event) => {
  const isOnButton = event.target instanceof Element && event.target.matches(".button:not(.repeats)");
  if (event.repeat && event.key === "Enter" && isOnButton) event.preventDefault();
}, { capture: true });
