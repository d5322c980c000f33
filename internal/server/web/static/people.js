// What the host can do about one player: help, rename or remove them, and let someone in who was kept out.
import catalog from "./catalog.js";
import { announce, fill, h, redraw } from "./dom.js";
import { button, checkbox, field, form, input, problems, select, submit, values } from "./form.js";
import { actions, joined } from "./game.js";
import { capital, named, t } from "./text.js";

/** @typedef {import("./room.js").Room} Room */
/** @typedef {import("./form.js").Choice} Choice */
/** @typedef {Side["players"][0]} Player */

/** @param {Room} room @param {Player} player @param {View} view */
function helpForm(room, { id, help = {} }, { settings }) {
  const problem = problems();
  const most = catalog.max_lives - (settings.lives ?? 0);
  const more = Array.from({ length: most }, (_, i) => /** @type {Choice} */ ([i + 1, `+${i + 1}`]));
  const send = () => room.act("help", { player: id, help: values(el) }).then(() => problem.set(), problem.set);
  const el = h("fieldset", { class: "inline help", onchange: send },
    h("legend", {}, t("people.help")),
    most > 0 && select("lives", t("people.more_lives"), [["", t("setup.no_limit")], ...more], help.lives),
    checkbox("first_letter", t("people.first_letter"), help.first_letter),
    checkbox("fewer_keys", t("people.fewer_keys"), help.fewer_keys),
    problem.el);
  return el;
}

/** @param {Room} room @param {Player} player @param {View} view */
function playerForms(room, player, view) {
  const { id, name, bot } = player;
  const problem = problems();
  /** @param {Fields} fields */
  async function rename(fields) {
    await room.act("rename", { player: id, name: fields.nickname });
    announce(t("people.renamed", { name: fields.nickname }));
  }
  function remove() {
    if (confirm(t("host.remove_sure", { name }))) problem.run(() => room.act("remove", { player: id }));
  }
  return [
    !bot && view.actions.includes("help") && helpForm(room, player, view),
    !bot && view.actions.includes("rename") && form({ class: "inline" }, rename,
      input("nickname", t("people.new_name"), { required: true, maxlength: 24 }), submit(t("people.rename"))),
    id !== view.you.id && button(t("side.remove", { name }), remove, "danger"),
    problem.el,
  ];
}

/**
 * @param {Room} room
 * @returns {Part}
 */
function onePlayer(room) {
  const menu = h("select", { onchange: () => room.view && update(room.view) });
  const forms = h("div", { class: "stack" });
  const el = h("div", { class: "stack" }, field(t("people.choose"), menu), forms);
  /** @param {View} view */
  function update(view) {
    const players = view.sides.flatMap((side) => side.players).sort((a, b) => a.name.localeCompare(b.name));
    const chosen = players.find((player) => String(player.id) === menu.value);
    redraw(menu, players.map(({ id, name }) => [id, name]), () => [
      h("option", { value: "" }),
      ...players.map(({ id, name }) => h("option", { value: id, selected: id === chosen?.id }, name)),
    ]);
    redraw(forms, [chosen?.id, chosen?.name, view.settings], () => chosen && playerForms(room, chosen, view));
    el.hidden = players.length === 0;
  }
  return { el, update };
}

/**
 * Those who were refused or removed, each with a way back in.
 * @param {Room} room
 * @returns {Part}
 */
function keptOut(room) {
  const problem = problems();
  const refusedList = h("div");
  // Closed at first, since most of those names are rude.
  const refusals = h("details", {}, h("summary", {}, t("people.refused")), refusedList);
  const removedList = h("div");
  const done = h("p", { role: "status" });
  /** @param {string} name @param {string} type @param {Fields} details */
  function line(name, type, details) {
    const letIn = () => problem.run(async () => {
      await room.act(type, details);
      fill(done, t("people.may_join", { name }));
    });
    return h("p", { class: "actions" }, button(t("people.let_in", { name }), letIn));
  }
  let players = 0;
  return joined(h("div", { class: "stack" }, refusals, removedList, done, problem.el), [], (view) => {
    if (view.players > players) fill(done);
    players = view.players;
    const { refused = [], removed = [] } = view;
    refusals.hidden = refused.length === 0;
    redraw(refusedList, refused, () => refused.map((name) => line(name, "admit", { name })));
    redraw(removedList, removed, () => [
      removed.length > 0 && h("p", { class: "news" }, t("people.removed")),
      ...removed.map(({ id, name }) => line(name, "allow", { player: id })),
    ]);
  });
}

/**
 * @param {Room} room
 * @returns {Part}
 */
export function people(room) {
  const problem = problems();
  /** @type {Choice[]} */
  const strengths = catalog.bots.map((level) => [level, capital(named("name.level", level))]);
  const bots = form({ class: "inline" }, (fields) => room.act("add_bot", fields),
    select("level", t("host.add_bot"), strengths), submit(t("host.seat_bot")));
  const lock = actions(["lock", "unlock"], (type) => problem.run(() => room.act(type)));
  const parts = [onePlayer(room), keptOut(room), lock];
  const el = h("div", { class: "stack" }, parts.map((part) => part.el), problem.el, bots);
  return joined(el, parts, (view) => {
    lock.el.hidden = view.phase === "lobby"; // the lobby has it beside Start
    bots.hidden = !view.actions.includes("add_bot");
  });
}
