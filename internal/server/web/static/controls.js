import catalog from "./catalog.js";
import { announce, h, page, redraw } from "./dom.js";
import { button, form, input, problems, select, shareable, submit } from "./form.js";
import { actions, joined } from "./game.js";
import { disown } from "./memory.js";
import { api } from "./net.js";
import { setupForm } from "./setup.js";
import { capital, named, t } from "./text.js";

/** @typedef {import("./room.js").Room} Room */

/** @type {import("./form.js").Choice[]} */
const strengths = catalog.bots.map((level) => [level, capital(named("name.level", level))]);

/** @param {Room} room */
function secretForm(room) {
  const done = h("p");
  /** @param {Fields} fields @param {HTMLFormElement} el */
  async function set(fields, el) {
    const { round } = room.view ?? {};
    await room.act("secret", fields);
    el.reset();
    announce((done.textContent = room.view?.round === round ? t("host.secret_set") : ""));
  }
  const unseen = { type: "password", required: true, autocomplete: "new-password" };
  return form({ class: "inline" }, set, input("word", t("host.secret"), unseen), input("hint", t("host.secret_hint")), submit(t("host.set_secret")), done);
}

/**
 * All that the host can do.
 * @param {Room} room
 * @returns {Part}
 */
export function controls(room) {
  const { path, token = "" } = room;
  const problem = problems();
  const buttons = actions(["start", "next", "rematch", "skip", "end", "lock", "unlock"], (type) =>
    (type !== "end" || confirm(t("host.end_sure"))) && problem.run(() => room.act(type), type));
  const secret = h("details", { class: "secret" }, h("summary", {}, t("host.type_secret")), secretForm(room));
  const bots = h("details", {}, h("summary", {}, t("host.add_bot")), form({ class: "inline" }, (fields) => room.act("add_bot", fields),
    select("level", t("choice.bots"), strengths), submit(t("host.seat_bot"))));
  const setup = h("div");
  const settings = h("details", { class: "settings" }, h("summary", {}, t("host.settings")), setup);

  /** @param {Fields} body */
  async function configure(body) {
    room.take(await api(`PUT ${path}/setup`, { token, body }));
    settings.open = false;
  }
  async function close() {
    if (!confirm(t("host.close_sure"))) return;
    await api(`DELETE ${path}`, { token });
    room.close();
    disown(page.id);
    location.assign("/");
  }
  const more = h("details", { class: "more" }, h("summary", {}, t("host.more")), h("div", { class: "stack" },
    shareable(t("host.link"), `${page.base}/r/${page.id}`),
    h("p", {}, h("a", { href: `${page.base}/host/${page.id}#${token}` }, t("host.private"))),
    h("p", {}, button(t("host.close"), () => problem.run(close), "danger"))));

  let phase = "";
  const el = h("section", { class: "controls card", "aria-label": t("host.controls") }, buttons.el, secret, bots, settings, more, problem.el);
  return joined(el, [buttons], (view) => {
    bots.hidden = !view.actions.includes("add_bot");
    settings.hidden = view.phase !== "lobby" && view.phase !== "over";
    redraw(setup, view.settings, () => setupForm(t("host.save"), configure, view.settings));
    if (phase !== view.phase && (view.phase === "waiting" || phase === "waiting")) {
      secret.open = view.phase === "waiting";
      secret.querySelector("input")?.[secret.open ? "focus" : "blur"]();
    }
    phase = view.phase;
  });
}
