// The pane of a class's assignments.
import { listField, savedLists } from "./choices.js";
import { codesForm } from "./class-codes.js";
import { announce, h, redraw, withCommas } from "./dom.js";
import { exporter } from "./exporter.js";
import { button, checkbox, form, input, problems, submit, values } from "./form.js";
import { firstTheme } from "./list-field.js";
import { tokenOf } from "./memory.js";
import { comma, named, t } from "./text.js";
import { dayName } from "./thing.js";

/** @typedef {import("./classroom.js").Classroom} Classroom */
/** @typedef {Schemas["Assignment"]} Assignment */

const ACTIVITIES = ["cards", "hangman", "wordsearch", "spelling"];
const DAY = 86_400_000;

/** @param {string} value of a list field @returns {{saved?: string, list?: string}} */
export const listNamed = (value) => (value.startsWith("saved:") ? { saved: value.slice("saved:".length) } : { list: value });

/** @param {string[]} chosen @param {string} due */
const termsFields = (chosen, due) => [
  h("fieldset", { class: "actions" }, h("legend", {}, t("teach.activities")),
    ACTIVITIES.map((activity) => checkbox(activity, named("activity", activity), chosen.includes(activity)))),
  input("due", t("teach.due"), { type: "date", required: true, value: due }),
];

/** @param {Fields} fields */
const termsOf = (fields) => ({ activities: ACTIVITIES.filter((activity) => fields[activity]), due: fields.due });

/** @param {Classroom} classroom @param {string} today */
function newForm(classroom, today) {
  const inAWeek = new Date(Date.parse(today) + 7 * DAY).toISOString().slice(0, 10);
  const saved = new URLSearchParams(location.search).get("assign") || savedLists[0]?.id;
  /** @param {Fields} fields */
  async function assign(fields) {
    await classroom.change("POST /assignments", { ...listNamed(fields.list), ...termsOf(fields) });
    announce(t("teach.assigned"));
    document.querySelector(".assignment")?.scrollIntoView({ block: "nearest" });
  }
  return form({ class: "card stack" }, assign,
    h("h2", {}, t("teach.new_assignment")),
    listField(saved ? `saved:${saved}` : firstTheme()), h("a", { href: "/list" }, t("host.own_list")),
    ...termsFields(ACTIVITIES, inAWeek), submit(t("teach.assign")));
}

/** @param {string} label @param {Schemas["Pupil"][]} pupils @param {(id: string) => string} [more] */
const group = (label, pupils, more = () => "") => pupils.length > 0 && h("p", {},
  h("strong", {}, label), " ", withCommas(pupils.map(({ id, name }) => [h("bdi", {}, name), more(id)])));

/** @param {Assignment} assignment @param {Schemas["Pupil"][]} pupils */
function standing({ gone, steps, done, unclued, activities, words, due }, pupils) {
  const facts = h("p", { class: "kept" },
    [t("teach.due_on", { date: dayName(due) }), !gone && t("desk.words", { n: words }),
      activities.map((activity) => named("activity", activity)).join(comma())].filter(Boolean).join(" · "));
  if (gone) return [facts, h("p", { class: "notice" }, t("teach.list_gone"))];
  const doneBy = (/** @type {string} */ id) => /** @type {Record<string, number>} */ (done)[id] ?? 0;
  const finished = pupils.filter(({ id }) => doneBy(id) === steps);
  const percent = new Intl.NumberFormat(document.documentElement.lang, { style: "percent" });
  return [
    facts,
    h("p", {}, t("teach.finished", { n: finished.length, of: pupils.length })),
    h("span", { class: "bar", "--part": String(finished.length / Math.max(1, pupils.length)) }),
    group(t("teach.not_started_label"), pupils.filter(({ id }) => doneBy(id) === 0 && steps > 0)),
    group(t("teach.under_way"), pupils.filter(({ id }) => doneBy(id) > 0 && doneBy(id) < steps),
      (id) => ` (${percent.format(Math.min(0.99, doneBy(id) / steps))})`),
    unclued && activities.includes("spelling") && h("p", { class: "notice" }, t("teach.unclued", { n: unclued })),
  ];
}

/** @param {Classroom} classroom @param {Assignment} first */
function assignmentCard(classroom, first) {
  const { id, activities, due, saved, list } = first;
  let latest = first;
  const problem = problems();
  const [title, body] = [h("h2", { dir: "auto" }), h("div", { class: "stack" })];
  const withdraw = () => confirm(t("teach.withdraw_sure")) && problem.run(() => classroom.change(`DELETE /assignments/${id}`));
  /** @param {Fields} fields */
  async function save(fields) {
    await classroom.change(`PUT /assignments/${id}`, termsOf(fields));
    fold.open = false;
  }
  const fold = h("details", {}, h("summary", {}, t("teach.change")), form({ class: "stack" }, save,
    ...termsFields(activities, due),
    h("div", { class: "actions" }, submit(t("teach.save")), button(t("teach.withdraw"), withdraw, "danger")), problem.el));
  const exported = () =>
    ({ list: { saved, list, occasion: id }, token: saved && tokenOf(saved), title: latest.title, activities: latest.activities });
  const atHome = h("div", {},
    h("details", {}, h("summary", {}, t("export.title")), exporter(exported, false)),
    h("details", {}, h("summary", {}, t("codes.title")), codesForm(classroom, () => ({ saved, list }))));
  /** @param {Assignment} assignment @param {Schemas["Pupil"][]} pupils */
  function update(assignment, pupils) {
    latest = assignment;
    atHome.hidden = Boolean(assignment.gone);
    title.textContent = assignment.title || t("list.untitled");
    redraw(body, [assignment, pupils.map(({ name }) => name)], () => standing(assignment, pupils));
  }
  return { el: h("section", { class: "card stack assignment" }, title, body, h("div", {}, atHome, fold)), update };
}

/** @param {Classroom} classroom takes codes for any list, also one that was never assigned */
function codesCard(classroom) {
  const menu = listField(savedLists.length > 0 ? `saved:${savedLists[0].id}` : firstTheme());
  return h("section", { class: "card stack", id: "codes" },
    h("h2", {}, t("codes.title")), codesForm(classroom, () => listNamed(values(menu).list), menu));
}

/** @param {Classroom} classroom @returns {import("./classroom.js").Pane} */
export function assignmentsPane(classroom) {
  /** @type {Map<string, ReturnType<typeof assignmentCard>>} by id */
  const cards = new Map();
  const [maker, list] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  return {
    el: h("div", { class: "split assignments" }, maker, list),
    update({ assignments, pupils, today }) {
      redraw(maker, null, () => [newForm(classroom, today), codesCard(classroom)]);
      const shown = assignments.map((assignment) => {
        const card = cards.get(assignment.id) ?? assignmentCard(classroom, assignment);
        cards.set(assignment.id, card);
        card.update(assignment, pupils);
        return card.el;
      });
      redraw(list, assignments.map(({ id }) => id), () =>
        (shown.length > 0 ? shown.reverse() : h("p", { class: "empty" }, t("teach.no_assignments"))));
    },
  };
}
