// One pupil in a teacher's list, with all that can be done about them.
import { numbers } from "./choices.js";
import { things } from "./desk.js";
import { announce, h, page, redraw } from "./dom.js";
import { button, form, input, problems, select, shareable, submit, values } from "./form.js";
import { deskToken } from "./memory.js";
import { t } from "./text.js";
import { dated } from "./thing.js";

/** @typedef {import("./classroom.js").Classroom} Classroom */
/** @typedef {Schemas["Pupil"]} Pupil */

const otherClasses = (await things("class").catch(() => [])).filter(({ id }) => id !== page.id);

/** @param {Classroom} classroom @param {Pupil} pupil */
function moveForm(classroom, { id, name }) {
  /** @param {Fields} fields */
  async function move(fields) {
    await classroom.change(`POST /pupils/${id}/move`, { class: fields.to, token: deskToken() });
    announce(t("teach.moved", { name }));
  }
  /** @type {import("./form.js").Choice[]} */
  const choices = otherClasses.map((other) => [other.id, other.title ?? other.id]);
  return choices.length > 0 && form({ class: "inline" }, move, select("to", t("teach.move_to"), choices), submit(t("teach.move")));
}

/** @param {Classroom} classroom @param {Pupil} pupil @param {number} maxTeams */
function tools(classroom, pupil, maxTeams) {
  const { id, name, token, taken } = pupil;
  const problem = problems();
  /** @param {string} label @param {string} question @param {string} route */
  const asking = (label, question, route, look = "") =>
    button(label, () => confirm(question) && problem.run(() => classroom.change(route)), look);
  const team = select("team", t("report.team"), [["", t("teach.no_team")], ...numbers(1, maxTeams)], pupil.team);
  team.addEventListener("change", () => {
    classroom.change(`PUT /pupils/${id}`, { team: values(team).team ?? 0 }).then(() => problem.set(), problem.set);
  });
  return [
    form({ class: "inline" }, (fields) => classroom.change(`PUT /pupils/${id}`, { name: fields.pupil }),
      input("pupil", t("teach.pupil_name"), { required: true, maxlength: 60, value: name }), submit(t("teach.rename"))),
    team,
    shareable(t("teach.link"), `${page.base}/me#${token}`),
    moveForm(classroom, pupil),
    h("div", { class: "actions" },
      taken && asking(t("teach.free"), t("teach.free_sure", { name }), `POST /pupils/${id}/free`),
      h("a", { class: "button", href: `/class/${page.id}/links?pupil=${id}` }, t("teach.one_card")),
      asking(t("teach.new_link"), t("teach.new_link_sure", { name }), `POST /pupils/${id}/link`),
      button(t("teach.export_pupil"), () => problem.run(() => classroom.export(pupil))),
      asking(t("teach.erase_pupil"), t("teach.erase_sure", { name }), `DELETE /pupils/${id}`, "danger")),
    problem.el,
  ];
}

/** @param {Classroom} classroom @param {number} maxTeams */
export function pupilRow(classroom, maxTeams) {
  const summary = h("summary");
  const inside = h("div", { class: "stack" });
  const fold = h("details", { ontoggle: drawTools }, summary, inside);
  /** @type {Pupil} */
  let latest;

  function drawTools() {
    const { name, token, taken, team } = latest;
    const menu = inside.querySelector("select");
    redraw(inside, fold.open && [name, token, taken, page.base], () => fold.open && tools(classroom, latest, maxTeams));
    if (menu && menu !== document.activeElement) menu.value = String(team ?? "");
  }

  /** @param {Pupil} pupil @param {number} teams how many the class has */
  function update(pupil, teams) {
    const { name, team, taken, last } = (latest = pupil);
    redraw(summary, [pupil, teams], () => [
      h("bdi", {}, name), " ",
      teams > 0 && h("span", { class: "pill" }, team ? t("name.team", { number: team }) : t("teach.no_team")), " ",
      h("small", {}, last ? dated(last) : taken ? t("teach.is_in") : t("teach.not_in")),
    ]);
    drawTools();
  }
  return { el: h("li", {}, fold), update };
}
