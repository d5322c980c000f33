import catalog from "./catalog.js";
import { deleter } from "./deleter.js";
import { announce, fill, h, page, redraw } from "./dom.js";
import { form, input, problems, select, shareable, submit } from "./form.js";
import { actions, joined } from "./game.js";
import { api } from "./net.js";
import { privateLink } from "./private.js";
import { setupForm } from "./setup.js";
import { capital, named, t } from "./text.js";

/** @typedef {import("./room.js").Room} Room */

/** @type {import("./form.js").Choice[]} */
const strengths = catalog.bots.map((level) => [level, capital(named("name.level", level))]);

/**
 * @param {Room} room
 * @returns {Part}
 */
function secretForm(room) {
  const done = h("p");
  /** The round after which the secret is played. */
  let waitsFor = 0;
  /** @param {Fields} fields @param {HTMLFormElement} el keeps what was typed if the secret is refused */
  async function set(fields, el) {
    const { round = 0 } = room.view ?? {};
    done.textContent = "";
    await room.act("secret", fields);
    el.reset();
    if (room.view?.round !== round) return; // it is on the board
    waitsFor = round;
    done.textContent = room.view.phase === "over" ? t("host.secret_later") : t("host.secret_set");
    announce(done.textContent);
  }
  const unseen = { type: "password", required: true, autocomplete: "new-password" };
  const el = form({ class: "inline" }, set,
    input("word", t("host.secret"), unseen), input("hint", t("host.secret_hint")), submit(t("host.set_secret")), done);
  return joined(el, [], (view) => {
    if (view.round !== waitsFor) done.textContent = "";
    else if (done.textContent && view.phase === "over") done.textContent = t("host.secret_later");
  });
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
  const typing = secretForm(room);
  const secret = h("details", { class: "secret" }, h("summary", {}, t("host.type_secret")), typing.el);
  const bots = h("details", {}, h("summary", {}, t("host.add_bot")), form({ class: "inline" }, (fields) => room.act("add_bot", fields),
    select("level", t("choice.bots"), strengths), submit(t("host.seat_bot"))));
  const setup = h("div");
  const settings = h("details", { class: "settings" }, h("summary", {}, t("host.settings")), setup);

  /** @param {Fields} body */
  async function configure(body) {
    room.take(await api(`PUT ${path}/setup`, { token, body }));
    settings.open = false;
  }
  const links = h("div", { class: "stack" });
  const showLinks = () => fill(links,
    shareable(t("host.link"), `${page.base}/r/${page.id}`),
    privateLink("host", (href) => h("p", {}, h("a", { href }, t("host.private")))));
  showLinks();
  addEventListener("address", showLinks);
  const more = h("details", { class: "more" }, h("summary", {}, t("host.more")), h("div", { class: "stack" },
    links, deleter(t("host.close"), "/rooms", { id: page.id, token })));

  let phase = "";
  const el = h("section", { class: "controls card", "aria-label": t("host.controls") }, buttons.el, secret, bots, settings, more, problem.el);
  return joined(el, [buttons, typing], (view) => {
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
