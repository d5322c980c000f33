// How many words the average pupil has met and knows, week by week.
import { h } from "./dom.js";
import { table } from "./table.js";
import { labelled, named, t } from "./text.js";
import { shortDay } from "./thing.js";

/** From the top of a bar down. */
const STATES = /** @type {const} */ (["met", "shaky", "known"]);
/** How many of the weeks get a date under them, at most. */
const LABELS = 4;

/**
 * @param {Schemas["Week"][]} weeks
 * @param {number} pupils
 */
export function chart(weeks, pupils) {
  const format = new Intl.NumberFormat(document.documentElement.lang, { maximumFractionDigits: 1 });
  const average = (/** @type {number} */ count) => format.format(count / pupils);
  const most = Math.max(1, ...weeks.map(({ met, shaky, known }) => met + shaky + known));
  const every = Math.ceil(weeks.length / LABELS);
  const bars = weeks.map((week, i) => h("div", { class: "week" },
    STATES.map((state) => h("span", { class: `fill ${state}`, "--part": String(week[state] / most) })),
    i % every === 0 && h("small", {}, shortDay(week.monday))));
  const last = weeks[weeks.length - 1];
  const rows = weeks.map((week) => [shortDay(week.monday), ...STATES.map((state) => average(week[state]))]);
  return h("section", { class: "card stack" },
    h("h2", {}, t("teach.weeks")), h("p", { class: "kept" }, t("teach.weeks_about")),
    h("div", { class: "chart", "aria-hidden": "true" }, bars),
    h("ul", { class: "legend" }, STATES.map((state) =>
      h("li", {}, h("span", { class: `fill ${state}` }), labelled(named("teach.state", state), average(last[state]))))),
    h("details", {}, h("summary", {}, t("teach.as_table")),
      table(t("teach.weeks"), [t("teach.week"), ...STATES.map((state) => named("teach.state", state))], rows)));
}
