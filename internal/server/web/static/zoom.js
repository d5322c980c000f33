import { h } from "./dom.js";
import { t } from "./text.js";

/** The pixels of a cell: the fewest for letters of 16, the most at first, and the most of all. */
const CELL = { readable: 22, usual: 58, largest: 80 };
const STEP = 1.25;

/**
 * Puts a grid in a window through which it can be zoomed and panned.
 * @param {HTMLElement} grid
 * @param {number} rows
 * @param {number} columns
 */
export function zoomable(grid, rows, columns) {
  const frame = h("div", { class: "grid-frame" }, grid);
  /** @param {string} sign @param {string} label @param {number} factor */
  const zoomButton = (sign, label, factor) =>
    h("button", { type: "button", class: "button repeats", "aria-label": label, onclick: () => zoom(factor) }, sign);
  const [smaller, larger] = [zoomButton("−", t("solve.zoom_out"), 1 / STEP), zoomButton("+", t("solve.zoom_in"), STEP)];
  const how = h("span", { class: "news" }, t("solve.pan"));
  const el = h("div", { class: "card grid-room" }, frame, h("div", { class: "actions zoom" }, how, smaller, larger));
  /** @type {number | undefined} the cell that was zoomed to */
  let chosen;
  let cell = 0;

  function resize() {
    const tallest = parseFloat(getComputedStyle(frame).maxHeight);
    const whole = Math.floor(Math.min(frame.offsetWidth / columns, tallest / rows, CELL.usual));
    cell = Math.min(Math.max(whole, chosen ?? CELL.readable), CELL.largest);
    grid.style.setProperty("--cell", `${cell}px`);
    grid.classList.toggle("pans", cell > whole);
    how.hidden = cell <= whole;
    smaller.disabled = cell <= whole;
    larger.disabled = cell >= CELL.largest;
  }

  /** @param {number} factor keeps the middle of the window where it is */
  function zoom(factor) {
    const [x, y] = [frame.scrollLeft + frame.clientWidth / 2, frame.scrollTop + frame.clientHeight / 2];
    const before = cell;
    chosen = Math.round(cell * factor);
    resize();
    frame.scrollTo((x * cell) / before - frame.clientWidth / 2, (y * cell) / before - frame.clientHeight / 2);
  }
  addEventListener("resize", resize);
  return { el, resize };
}
