import { deleter } from "./deleter.js";
import { fill, h, page, redraw } from "./dom.js";
import { button, problems, shareable } from "./form.js";
import { actions, joined } from "./game.js";
import { ownTokenOf } from "./memory.js";
import { api } from "./net.js";
import { people } from "./people.js";
import { privateLink } from "./private.js";
import { report } from "./report.js";
import { secretForm } from "./secret.js";
import { setupForm } from "./setup.js";
import { t } from "./text.js";

/** @typedef {import("./room.js").Room} Room */
/** @typedef {import("./dom.js").Child} Child */

/** For how many seconds the code that makes its reader the host stays on the screen. */
const QR_SECONDS = 20;

/**
 * @param {string} name its class
 * @param {string} label
 * @param {...Child} content
 */
const panel = (name, label, ...content) =>
  h("details", { class: `panel ${name}` }, h("summary", {}, label), h("div", { class: "sheet-of stack" }, ...content));

/** The way to the same controls on the host's phone. */
function toPhone() {
  const token = ownTokenOf(page.id);
  const problem = problems();
  const place = h("div");
  let timer = 0;
  async function showCode() {
    const reply = await fetch(`/host/${page.id}/qr.svg`, { method: "POST", body: token }).catch(() => null);
    if (!reply?.ok) throw new Error(t("error.unreachable"));
    const code = h("img", { class: "hosts-qr", alt: t("host.phone_qr"), src: URL.createObjectURL(await reply.blob()) });
    fill(place, code);
    clearTimeout(timer);
    timer = setTimeout(() => fill(place), 1000 * QR_SECONDS);
  }
  return h("div", { class: "stack to-phone" },
    h("p", {}, token ? t("host.phone_about") : t("host.phone_by_desk")),
    h("div", { class: "actions" },
      token && button(t("host.phone_show", { seconds: QR_SECONDS }), () => problem.run(showCode)),
      h("a", { href: `/host/${page.id}?controls`, target: "_blank" }, t("host.own_window"))),
    place, problem.el);
}

/** @param {Room} room @returns {Part} */
function links({ token = "" }) {
  const shared = h("div");
  const own = h("div");
  function showLinks() {
    fill(shared, shareable(t("host.link"), `${page.base}/r/${page.id}`));
    fill(own, privateLink("host", (href) => h("p", {}, h("a", { href }, t("host.private")))));
  }
  showLinks();
  addEventListener("address", showLinks);
  const el = h("div", { class: "stack" }, shared, own, deleter(t("host.close"), "/rooms", { id: page.id, token }));
  return joined(el, [], (view) => (shared.hidden = Boolean(view.settings.one_screen)));
}

/**
 * All that the host can do.
 * @param {Room} room
 * @param {{inBar: Child, inMore: Child}} [wall] the projector's own controls
 * @returns {Part}
 */
export function controls(room, wall) {
  const problem = problems();
  /** @param {string} type */
  const act = (type) => (type !== "end" || confirm(t("host.end_sure"))) && problem.run(() => room.act(type), type);
  const buttons = actions(["start", "next", "rematch", "resume", "pause", "last_call", "skip", "end"], act);
  const lock = actions(["lock", "unlock"], act);
  const [typing, everyone, results, linked] = [secretForm(room), people(room), report(room), links(room)];
  const setup = h("div");
  const secret = panel("secret", t("host.type_secret"), typing.el);
  const players = panel("people", t("side.all"), wall && h("p", { class: "notice" }, t("people.on_wall")), everyone.el);
  const learnt = panel("results", t("host.results"), results.el);
  const settings = panel("settings", t("host.settings"), setup);
  const more = panel("more", t("host.more"), wall?.inMore, wall && toPhone(), linked.el);
  const panels = [secret, players, learnt, settings, more];

  /** @param {Fields} body */
  async function configure(body) {
    room.take(await api(`PUT ${room.path}/setup`, { token: room.token, body }));
    settings.open = false;
  }

  /** @param {Element} [kept] */
  function closePanels(kept) {
    for (const other of panels) other.open &&= other === kept;
  }
  const el = h("section", { class: "controls card", "aria-label": t("host.controls") },
    buttons.el, lock.el, wall?.inBar, panels, problem.el);
  for (const one of panels) one.addEventListener("toggle", () => one.open && wall && closePanels(one));
  el.addEventListener("keydown", (event) => event.key === "Escape" && closePanels());

  let phase = "";
  return joined(el, [buttons, lock, typing, everyone, results, linked], (view) => {
    const hasPhones = !view.settings.one_screen;
    lock.el.hidden = !hasPhones || view.phase !== "lobby";
    players.hidden = !hasPhones;
    players.classList.toggle("wanted", Boolean(view.refused));
    secret.hidden = !view.actions.includes("secret") && !secret.open; // what was typed stays in sight
    learnt.hidden = view.phase !== "over";
    settings.hidden = view.phase !== "lobby" && view.phase !== "over";
    redraw(setup, view.settings, () => setupForm(t("host.save"), configure, view.settings));
    if (phase === "over" && view.phase !== "over") learnt.open = false;
    if (phase !== view.phase && (view.phase === "waiting" || phase === "waiting")) {
      secret.open = view.phase === "waiting" && !view.setter;
      secret.querySelector("input")?.[secret.open ? "focus" : "blur"]();
    }
    phase = view.phase;
  });
}
