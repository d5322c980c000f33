import { announce, fill, h, squeezed } from "./dom.js";
import { t } from "./text.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {Cell} a @param {Cell} b */
const same = (a, b) => a.row === b.row && a.column === b.column;

/**
 * A ring around a run of cells.
 * @param {Span} span
 * @param {string} look
 */
function ring({ start, end }, look) {
  const [down, across] = [end.row - start.row, end.column - start.column];
  const place = { "--row": start.row - 1, "--column": start.column - 1, "--length": Math.hypot(down, across), "--angle": `${Math.atan2(down, across)}rad` };
  return h("i", { class: `ring ${look}`, ...place });
}

/**
 * Letters to select from: by dragging, by tapping both ends, or with the arrows and Enter.
 * @param {PuzzleView} puzzle
 * @param {(span: Span) => void} pick
 */
export function grid({ grid: letters, lang }, pick) {
  const [rows, columns] = [letters.length, letters[0].length];
  /** @param {string} letter */
  const cellOf = (letter) =>
    h("span", { role: "gridcell", tabindex: -1, class: !letter && "outside", ...squeezed(letter) }, letter);
  const cells = letters.map((row) => row.map(cellOf));
  const table = h("div", { role: "grid", "aria-label": t("solve.grid"), "aria-describedby": "how", lang }, cells.map((row) => h("div", { role: "row" }, row)));
  const [found, waiting, live] = [h("div"), h("div"), h("div")];
  const size = { "--rows": rows, "--columns": columns };
  const el = h("div", { class: "grid", dir: "ltr", ...size }, found, waiting, live, table);

  /** @type {Cell | undefined} */
  let anchor;
  const firstRow = letters.findIndex((row) => row.some(Boolean));
  let cursor = { row: firstRow + 1, column: letters[firstRow].findIndex(Boolean) + 1 };
  let dragging = false;
  /** @param {Cell} at */
  const cell = (at) => cells[at.row - 1][at.column - 1];
  /** @param {number} row @param {number} column @returns {Cell} */
  const inside = (row, column) => ({ row: Math.min(Math.max(row, 1), rows), column: Math.min(Math.max(column, 1), columns) });

  /** @param {Cell} to */
  function move(to) {
    cell(cursor).tabIndex = -1;
    cell((cursor = to)).tabIndex = 0;
    fill(live, anchor && ring({ start: anchor, end: cursor }, "live"));
  }

  /** @param {Cell} [at] */
  function mark(at) {
    if (anchor) cell(anchor).removeAttribute("aria-selected");
    if ((anchor = at)) cell(anchor).setAttribute("aria-selected", "true");
    move(cursor);
  }

  function finish() {
    const span = { start: anchor ?? cursor, end: cursor };
    mark();
    pick(span);
  }

  /** @param {PointerEvent} event @returns {Cell} while dragging, the nearest cell in a straight line from the anchor */
  function under(event) {
    const box = table.getBoundingClientRect();
    const [y, x] = [((event.clientY - box.top) / box.height) * rows + 0.5, ((event.clientX - box.left) / box.width) * columns + 0.5];
    const nearest = inside(Math.round(y), Math.round(x));
    if (!anchor || !dragging || same(nearest, anchor)) return nearest;
    const angle = (Math.round(Math.atan2(y - anchor.row, x - anchor.column) / (Math.PI / 4)) * Math.PI) / 4;
    const [down, across] = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
    const steps = Math.round(((y - anchor.row) * down + (x - anchor.column) * across) / (down * down + across * across));
    return inside(anchor.row + down * steps, anchor.column + across * steps);
  }

  /** @type {Cell | undefined} an earlier tap, which this one completes unless it turns into a drag */
  let tapped;
  el.addEventListener("pointerdown", (event) => {
    el.setPointerCapture(event.pointerId);
    dragging = false;
    tapped = anchor;
    move(under(event));
    mark(cursor);
    dragging = true;
  });
  el.addEventListener("pointermove", (event) => dragging && move(under(event)));
  el.addEventListener("pointercancel", () => { // the finger pans, perhaps from one end of a word to the other
    dragging = false;
    if (tapped) move(tapped);
    mark(tapped);
  });
  el.addEventListener("pointerup", () => {
    if (!dragging || !anchor) return;
    dragging = false;
    const isTap = same(anchor, cursor);
    if (isTap && tapped) mark(tapped);
    if (!isTap || tapped) finish();
  });
  el.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (step) move(inside(cursor.row + step[0], cursor.column + step[1]));
    else if (event.key === "Escape") mark();
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (anchor) finish();
    else mark(cursor), announce(t("solve.started", { letter: cell(cursor).textContent ?? "" }));
    event.preventDefault();
    cell(cursor).focus();
  });
  move(cursor);

  return {
    el,
    /** @param {Span[]} spans */
    setFound: (spans) => fill(found, spans.map((span, i) => ring(span, `hue${i % 5}`))),
    /** @param {Span[]} spans selections that have no verdict yet */
    setWaiting: (spans) => fill(waiting, spans.map((span) => ring(span, "live waiting"))),
  };
}
