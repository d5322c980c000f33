// The grid of pupils by words, whose cells open the attempts behind them.
import { explain, fill, h, redraw } from "./dom.js";
import { button } from "./form.js";
import { capital, named, t } from "./text.js";
import { dated } from "./thing.js";

/** @typedef {Schemas["ClassGrid"]} Grid */
/** @typedef {Schemas["GridRow"]["states"][0]} State */

/** @type {Record<State, string>} each state has a sign as well as a colour */
const SIGNS = { not_met: "·", met: "○", shaky: "▲", known: "✓" };
const STATES = /** @type {State[]} */ (Object.keys(SIGNS));
/** @type {Record<string, number[]>} rows and columns */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {State} state */
const sign = (state) => h("span", { class: `state ${state}`, "aria-hidden": "true" }, SIGNS[state]);

/** @param {Schemas["Attempt"]} attempt @param {string | undefined} lang of its word */
function attemptLine({ at, activity, result, answer, misses, hint, excused, reported }, lang) {
  const facts = [
    named("teach.result", result),
    activity === "hangman" && !answer && !reported && t("teach.misses", { n: misses ?? 0 }),
    reported && t("codes.reported"),
    hint && (activity === "spelling" ? t("teach.was_given") : t("teach.with_hint")),
    excused && t("teach.excused"),
  ];
  return h("li", {},
    h("small", {}, dated(new Date(at).toISOString()), " · ", named("activity", activity)),
    h("p", {}, answer && h("bdi", { class: `typed ${result}`, lang }, answer), answer && " ", facts.filter(Boolean).join(" · ")));
}

/** @param {import("./classroom.js").Classroom} classroom @param {() => void} onClose */
function attemptsPanel(classroom, onClose) {
  const [title, body] = [h("h2", { id: "attempts-title" }), h("div")];
  const shut = button(t("teach.close"), close);
  const el = h("aside", { class: "card stack attempts", role: "dialog", "aria-labelledby": title.id, hidden: true },
    h("div", { class: "heading" }, title, shut), body);
  el.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  let asked = 0;

  function close() {
    el.hidden = true;
    onClose();
  }

  /** @param {Schemas["GridRow"]} pupil @param {Schemas["GridColumn"]} column @param {State} state */
  async function open({ id, name }, { word, lang }, state) {
    const turn = ++asked;
    const verdict = h("p", {}, sign(state), " ", named("teach.state", state));
    fill(title, h("bdi", {}, name), ": ", h("bdi", { lang }, word));
    fill(body, verdict);
    el.hidden = false;
    shut.focus({ preventScroll: true });
    /** @param {Schemas["Attempt"]} attempt */
    const line = (attempt) => attemptLine(attempt, lang);
    const list = await classroom.ask(`GET /pupils/${id}/attempts?${new URLSearchParams({ word })}`).then(
      (attempts) => h("ol", { tabindex: 0 }, attempts.reverse().map(line)),
      (error) => h("p", { role: "alert" }, explain(error)));
    if (turn === asked) fill(body, verdict, state !== "not_met" && list);
  }
  return { el, open };
}

/** @param {Grid} grid */
function drawTable({ words, pupils }) {
  // A year has tens of thousands of cells, so they are copied and not built.
  const cells = Object.fromEntries(STATES.map((state) =>
    [state, h("td", { class: state, tabindex: -1, "aria-label": named("teach.state", state) }, SIGNS[state])]));
  /** @param {State} state @param {boolean} isReported */
  function cell(state, isReported) {
    const label = `${named("teach.state", state)}, ${t("codes.reported")}`;
    return isReported ? h("td", { class: `${state} reported`, tabindex: -1, "aria-label": label }, `${SIGNS[state]}*`) : cells[state].cloneNode(true);
  }
  return [
    h("thead", {}, h("tr", {},
      h("th", { scope: "col" }, t("teach.pupil")), h("th", { scope: "col" }, named("teach.state", "known")),
      words.map(({ word, lang }) => h("th", { scope: "col", class: "upright" }, h("span", { lang, dir: "auto" }, word))))),
    h("tbody", {}, pupils.map(({ name, known, states, reported = [] }) => h("tr", {},
      h("th", { scope: "row" }, h("bdi", {}, name)), h("th", { scope: "row", class: "sum" }, `${known}/${words.length}`),
      states.map((state, at) => cell(state, reported.includes(at)))))),
  ];
}

/** @param {import("./classroom.js").Classroom} classroom */
export function knowledgeGrid(classroom) {
  const table = h("table", { role: "grid", "aria-label": named("teach.tab", "knowledge") });
  const reportedKey = h("li", {}, h("span", { class: "state reported", "aria-hidden": "true" }, "*"), capital(t("codes.reported")));
  const panel = attemptsPanel(classroom, () => cellAt(place)?.focus());
  /** @type {Grid} */
  let shown;
  /** The row and the column of the one cell that Tab reaches. */
  let place = [0, 0];

  /** @param {number[]} at @returns {HTMLElement | undefined} */
  const cellAt = ([row, column]) => table.tBodies[0]?.rows[row]?.querySelectorAll("td")[column];

  /** @param {number[]} at */
  function moveTo(at) {
    const cell = cellAt(at);
    if (!cell) return undefined;
    cellAt(place)?.setAttribute("tabindex", "-1");
    cell.tabIndex = 0;
    place = at;
    return cell;
  }

  function open() {
    const [pupil, column] = [shown.pupils[place[0]], place[1]];
    panel.open(pupil, shown.words[column], pupil.states[column]);
  }

  table.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLTableCellElement) || target.tagName !== "TD") return;
    const row = /** @type {HTMLTableRowElement} */ (target.parentElement);
    moveTo([row.sectionRowIndex, [...row.querySelectorAll("td")].indexOf(target)]);
    open();
  });
  table.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    const across = getComputedStyle(table).direction === "rtl" ? -1 : 1;
    if (step) moveTo([place[0] + step[0], place[1] + across * step[1]])?.focus();
    else if (event.key === "Enter" || event.key === " ") open();
    else return;
    event.preventDefault();
  });

  /** @param {Grid} grid */
  function update(grid) {
    const hadFocus = table.contains(document.activeElement);
    shown = grid;
    reportedKey.hidden = !grid.pupils.some((pupil) => pupil.reported);
    if (!redraw(table, [grid.words.map(({ word, lang }) => [word, lang]), grid.pupils], () => drawTable(grid))) return;
    const cell = moveTo(place) ?? moveTo([0, 0]);
    if (hadFocus) cell?.focus({ preventScroll: true });
  }

  const el = h("section", { class: "card stack" },
    h("ul", { class: "legend" }, STATES.map((state) => h("li", {}, sign(state), named("teach.state", state))), reportedKey),
    h("p", { class: "kept" }, t("teach.known_means")),
    h("div", { class: "knows" }, table), panel.el);
  return { el, update };
}
