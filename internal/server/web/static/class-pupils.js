// The pane of a class's pupils: how they get in, their teams, and what can be done about each.
import { followAddress, isLocal, withoutScheme } from "./address.js";
import { numbers } from "./choices.js";
import { pupilRow } from "./class-pupil.js";
import { deleter } from "./deleter.js";
import { h, page, redraw } from "./dom.js";
import { button, checkbox, form, input, problems, select, submit, values } from "./form.js";
import { namesField, namesIn } from "./register.js";
import { t } from "./text.js";

/** @typedef {import("./classroom.js").Classroom} Classroom */
/** @typedef {import("./classroom.js").Pane} Pane */

const MAX_TEAMS = 8;

/** @param {Classroom} classroom @returns {Pane} */
function waysIn(classroom) {
  const problem = problems();
  const newNames = checkbox("new_names", t("teach.new_names"));
  const box = /** @type {HTMLInputElement} */ (newNames.querySelector("input"));
  const isOpen = () => Boolean(classroom.current?.picking_ms);
  /** @param {boolean} open */
  const set = (open) => problem.run(() => classroom.change("PUT /picking", { open, ...values(newNames) }));
  box.addEventListener("change", () => set(isOpen()));
  const toggle = button("", () => set(!isOpen()), "primary");
  const invitation = h("div", { class: "class-code" });
  const left = h("p", { class: "kept" });
  const el = h("section", { class: "card stack" },
    h("h2", {}, t("teach.ways_in")), h("p", {}, t("teach.ways_about")),
    h("div", { class: "actions" }, toggle, h("a", { class: "button", href: `/class/${page.id}/links` }, t("teach.cards"))),
    newNames, problem.el, invitation, left, followAddress());

  /** @param {string} code */
  const drawInvitation = (code) => [
    h("div", {},
      h("p", {}, t("host.go_to"), " ", h("strong", {}, withoutScheme(page.base))),
      h("p", { class: "code" }, [code.slice(0, 4), code.slice(4)].map((half) => h("span", {}, half))),
      isLocal(page.base) && h("p", { class: "notice" }, page.nearby ? t("host.no_network") : t("host.local"))),
    h("img", { alt: t("host.qr"), src: `/k/${code}/qr.svg?${new URLSearchParams({ for: page.base })}` }),
  ];
  let isFirst = true;
  return {
    el,
    update({ id, picking_ms = 0, new_names = false, pupils }) {
      if (isFirst || picking_ms > 0) box.checked = new_names || (pupils.length === 0 && picking_ms === 0);
      isFirst = false;
      toggle.textContent = picking_ms ? t("teach.close_picking") : t("teach.open_picking");
      redraw(invitation, [picking_ms > 0, page.base], () => picking_ms > 0 && drawInvitation(id));
      left.textContent = picking_ms ? t("teach.picking_left", { n: Math.ceil(picking_ms / 60_000) }) : "";
    },
  };
}

/** @param {Classroom} classroom @returns {Pane} */
function roster(classroom) {
  /** @type {Map<string, ReturnType<typeof pupilRow>>} by id. A row is kept, and so is what is being typed in it. */
  const rows = new Map();
  const count = h("h2");
  const list = h("ul", { class: "roster" });
  return {
    el: h("section", { class: "card stack" }, count, list),
    update({ pupils }) {
      count.textContent = t("teach.count", { n: pupils.length, in: pupils.filter((pupil) => pupil.taken).length });
      const teams = Math.max(0, ...pupils.map((pupil) => pupil.team ?? 0));
      const shown = pupils.map((pupil) => {
        const row = rows.get(pupil.id) ?? pupilRow(classroom, MAX_TEAMS);
        rows.set(pupil.id, row);
        row.update(pupil, teams);
        return row.el;
      });
      for (const el of [...list.children]) {
        if (!shown.some((row) => row === el)) el.remove();
      }
      shown.forEach((el, i) => list.children[i] === el || list.insertBefore(el, list.children[i] ?? null));
    },
  };
}

/** @param {Classroom} classroom */
function addForm(classroom) {
  /** @param {Fields} fields @param {HTMLFormElement} el */
  async function add({ pupils }, el) {
    await classroom.change("POST /pupils", { pupils: namesIn(pupils) });
    el.reset();
  }
  return form({ class: "card stack" }, add,
    h("h2", {}, t("teach.add")), namesField({ rows: 3, required: true }), submit(t("teach.add_names")));
}

/** @param {Classroom} classroom */
function teamsForm(classroom) {
  /** @param {Fields} fields */
  async function balance({ teams = 0 }) {
    const hasTeams = classroom.current?.pupils.some((pupil) => pupil.team);
    if (!hasTeams || confirm(t("teach.teams_sure"))) await classroom.change("POST /teams", { teams });
  }
  return form({ class: "card stack" }, balance,
    h("h2", {}, t("setup.teams")), h("p", { class: "kept" }, t("teach.teams_about")),
    h("div", { class: "inline" },
      select("teams", t("teach.team_count"), [...numbers(2, MAX_TEAMS), ["", t("teach.no_team")]]), submit(t("teach.balance"))));
}

/** @param {Classroom} classroom @returns {Pane} */
function wholeClass(classroom) {
  const problem = problems();
  const renaming = h("div");
  const el = h("section", { class: "card stack" },
    h("h2", {}, t("teach.whole")), renaming,
    button(t("teach.export"), () => problem.run(() => classroom.export())), problem.el,
    h("p", { class: "kept" }, t("teach.kept", { n: page.result_days }), " ", h("a", { href: "/desk" }, t("teach.move_class"))),
    deleter(t("teach.erase_class"), "/classes", { id: page.id, token: classroom.token ?? "" }));
  /** @param {string} value */
  const renameForm = (value) => form({ class: "inline" }, ({ name }) => classroom.change("PUT", { name }),
    input("name", t("teach.name"), { required: true, maxlength: 60, value }), submit(t("teach.rename")));
  return { el, update: ({ name }) => redraw(renaming, name, () => renameForm(name)) };
}

/** @param {Classroom} classroom @returns {Pane} */
export function pupilsPane(classroom) {
  const [ways, names, whole] = [waysIn(classroom), roster(classroom), wholeClass(classroom)];
  const el = h("div", { class: "stack" }, ways.el,
    h("div", { class: "split" }, names.el, h("div", { class: "stack" }, addForm(classroom), teamsForm(classroom), whole.el)));
  return { el, update: (current) => [ways, names, whole].forEach((part) => part.update(current)) };
}
