// The pane that says who knows what: first what a teacher would act on, and then the grid.
import { savedLists } from "./choices.js";
import { listNamed } from "./class-assignments.js";
import { chart } from "./class-chart.js";
import { knowledgeGrid } from "./class-grid.js";
import { remedies } from "./class-remedies.js";
import { h, page, redraw, withCommas } from "./dom.js";
import { field, input, options, problems, values } from "./form.js";
import { recall, remember } from "./memory.js";
import { isRefused } from "./net.js";
import { t } from "./text.js";

/** @typedef {import("./classroom.js").Classroom} Classroom */
/** @typedef {Schemas["ClassGrid"]} Grid */

/** How many of the words that a pupil is stuck on are named. */
const NAMED = 4;

/** @param {string} heading @param {HTMLElement[]} items @param {string} none */
const finding = (heading, items, none, look = "") => h("section", { class: "card stack" },
  h("h2", {}, heading), items.length > 0 ? h("ul", { class: `findings ${look}` }, items) : h("p", { class: "kept" }, none));

/** @param {Schemas["GridColumn"]} column */
function hardWord({ word, lang, shaky, misspellings = [] }) {
  const slips = misspellings.map(({ answer, count }) => h("span", { class: "slip" }, h("bdi", { lang }, answer), count > 1 && ` ×${count}`));
  return h("li", {}, h("strong", { lang, dir: "auto" }, word), " ", h("small", {}, t("teach.shaky_for", { n: shaky })),
    slips.length > 0 && h("p", {}, h("span", { class: "unseen" }, t("teach.misspelt_as")), slips));
}

/**
 * @param {Grid} grid
 * @param {Record<string, number>} [done] of the list's assignment. Without it, a word from last week would count as a start.
 */
function findings({ words, pupils, hardest }, done) {
  const idle = pupils.filter(({ id, met, shaky, known }) => (done ? !done[id] : met + shaky + known === 0));
  const stuck = pupils.filter((pupil) => pupil.stuck).sort((a, b) => (b.stuck?.length ?? 0) - (a.stuck?.length ?? 0));
  /** @param {Schemas["GridRow"]} pupil */
  const stuckOn = ({ name, stuck = [] }) => h("li", {}, h("strong", { dir: "auto" }, name), " ",
    h("small", {}, withCommas(stuck.slice(0, NAMED).map((at) => h("bdi", { lang: words[at].lang }, words[at].word))),
      stuck.length > NAMED && ` ${t("teach.and_more", { n: stuck.length - NAMED })}`));
  return [
    finding(t("teach.hardest"), hardest.map((at) => hardWord(words[at])), t("teach.none_hard")),
    finding(t("teach.not_started"), idle.map(({ name }) => h("li", { dir: "auto" }, name)), t("teach.all_started"), "flowing"),
    finding(t("teach.stuck"), stuck.map(stuckOn), t("teach.none_stuck")),
  ];
}

/** @param {Schemas["Assignment"][]} assignments @returns {import("./form.js").Choice[]} the assigned lists first, the latest first */
function scopesOf(assignments) {
  const assigned = assignments.filter(({ gone }) => !gone).reverse();
  /** @type {Map<string, string>} */
  const lists = new Map();
  for (const { saved, list = "", title } of assigned) lists.set(saved ? `saved:${saved}` : list, title || t("list.untitled"));
  lists.set("term", t("teach.term"));
  for (const { id, title } of savedLists) lists.set(`saved:${id}`, lists.get(`saved:${id}`) ?? (title || t("list.untitled")));
  return [...lists];
}

/** @param {Classroom} classroom @returns {import("./classroom.js").Pane} */
export function knowledgePane(classroom) {
  const termKey = `term:${page.id}`;
  const term = recall(termKey) ?? {};
  const menu = h("select", { name: "scope" });
  const dates = [
    input("from", t("teach.from"), { type: "date", value: term.from }), input("to", t("teach.to"), { type: "date", value: term.to }),
  ];
  const choices = h("div", { class: "fields scope", onchange: choose }, field(t("teach.scope"), menu), dates);
  const problem = problems();
  const [first, weeks] = [h("div", { class: "columns findings-row" }), h("div")];
  const [table, remedy] = [knowledgeGrid(classroom), remedies(classroom, query)];
  // Hidden until it is filled, or its buttons would move from under a finger.
  const found = h("div", { class: "stack", hidden: true }, first, remedy.el, table.el, weeks);
  const empty = h("p", { class: "empty", hidden: true }, t("teach.no_words"));
  /** The list that the teacher chose. Until she has, it is the one that she set last. */
  let chosen = recall(`scope:${page.id}`, "sessionStorage");
  let asked = 0;
  /** What the grid was last read for. */
  let shown = "";

  function query() {
    const { scope, ...days } = values(choices);
    return new URLSearchParams(scope === "term" ? days : listNamed(scope));
  }

  function choose() {
    chosen = menu.value;
    remember(`scope:${page.id}`, chosen, "sessionStorage");
    if (!dates[0].hidden) remember(termKey, { ...values(dates[0]), ...values(dates[1]) });
    refresh();
  }

  /** @param {Grid} grid */
  function draw(grid) {
    grid.pupils.sort((a, b) => a.name.localeCompare(b.name, document.documentElement.lang));
    found.hidden = grid.words.length === 0 || grid.pupils.length === 0;
    empty.hidden = !found.hidden;
    const isShown = (/** @type {Schemas["Assignment"]} */ { saved, list }) => menu.value === (saved ? `saved:${saved}` : list);
    const done = classroom.current?.assignments.filter(isShown).pop()?.done;
    redraw(first, [grid, done], () => findings(grid, done));
    remedy.el.hidden = grid.hardest.length === 0;
    table.update(grid);
    redraw(weeks, [grid.weeks, grid.pupils.length], () => grid.weeks.length > 0 && chart(grid.weeks, grid.pupils.length));
  }

  async function refresh() {
    const turn = ++asked;
    for (const date of dates) date.hidden = menu.value !== "term";
    const scope = String(query());
    try {
      const grid = await classroom.ask(`GET /grid?${scope}`);
      if (turn !== asked) return;
      shown = scope;
      problem.set();
      draw(grid);
    } catch (error) {
      if (turn !== asked || (scope === shown && isRefused(error, "unavailable"))) return; // the page says that it is offline
      found.hidden = true; // or another list's grid would stand under this one's name
      shown = "";
      problem.set(error);
    }
  }

  return {
    el: h("div", { class: "stack" }, choices, problem.el, empty, found),
    update({ assignments }) {
      const scopes = scopesOf(assignments);
      redraw(menu, scopes, () => options(scopes, chosen));
      refresh();
    },
  };
}
