import { carry } from "../carry.js";
import catalog from "../catalog.js";
import { h, page, picture, show, showFailure } from "../dom.js";
import { button, form, input, problems, select, submit } from "../form.js";
import { game, heading, joined } from "../game.js";
import { forgetLast, noteLast } from "../last.js";
import { keep as keepHere, recall, remember } from "../memory.js";
import { insist } from "../net.js";
import { pupilToken } from "../pupil.js";
import { review } from "../review.js";
import { Room } from "../room.js";
import { Seating } from "../seating.js";
import { turns } from "../secret.js";
import { sides } from "../sides.js";
import { t } from "../text.js";

/** @typedef {import("../net.js").Refusal} Refusal */

const code = page.id.toUpperCase();
const key = `seat:${code}`;
const path = `/r/${code}`;

/** @type {{token?: string} | undefined} this page's place in the room, once it has one; a spectator's has no token */
let place;
/** @type {{place: typeof place, pending: Seating["pending"]} | undefined} */
const carried = carry(() => ({ place, pending: seating.pending }));
/** @type {Seating} */
const seating = new Seating(code, carried?.pending);

/** @param {string} token the tab's own copy lets two people at one computer each keep a seat */
function keep(token) {
  remember(key, token, "sessionStorage");
  remember(key, token);
}

/** @param {string} [token] of a seat that has gone. Another tab's seat in the room stays. */
function forget(token) {
  remember(key, null, "sessionStorage");
  if (recall(key) === token) remember(key, null);
  if (!recall(key)) forgetLast(path);
}

/**
 * @param {string} [token] none for a spectator
 * @param {string} [notice]
 */
function play(token, notice) {
  place = { token };
  const room = new Room(code, token);
  const parts = [heading(), turns(room, code), game(room, ["hint", "resign"]), sides(), review(room)];
  const leave = async () => {
    if (!room.view?.for_class && !confirm(t("join.leave_sure"))) return; // a pupil keeps their seat and their score
    room.close();
    await room.act("leave").catch(() => {});
    forget(token);
    location.assign(room.view?.for_class ? "/me" : "/");
  };
  const who = h("bdi");
  const foot = h("p", { class: "actions" }, who, token && button(t("action.leave"), leave, "quiet"));
  const screen = joined(h("div", { class: "stack" }, parts.map((part) => part.el), foot), parts, (view) => {
    who.textContent = view.you.name ? t("join.you", { name: view.you.name, code }) : t("join.watching");
  });
  room.follow((view) => {
    if (!screen.el.isConnected) {
      show(t("join.title", { code }), notice && h("p", { class: "notice", role: "status" }, notice), screen.el);
      if (token) noteLast("room", path, view.title);
    }
    screen.update(view);
  }, (reason) => {
    place = undefined;
    if (reason.code !== "full") forget(token);
    if (reason.code !== "bad_token") return showFailure(reason);
    if (token) keepHere(`was:${code}`, token); // in case the host removed it
    showFailure(reason, button(t("join.again"), () => location.reload(), "primary"), t("join.out"));
  });
}

/** Seats a class's pupil. Only this tab keeps the seat, since the device may be shared. */
async function askPupil() {
  const { joinAsPupil } = await import("../class-join.js");
  await joinAsPupil(code, (token) => {
    remember(key, token, "sessionStorage");
    play(token);
  });
}

/** @param {View} [view] none if the room shows nothing to a stranger, or has not been asked */
function ask(view) {
  if (view?.for_class) return askPupil().catch(showFailure);
  const problem = problems();
  const watch = button(t("join.watch"), () => play(), "quiet");
  // The form stays in use while a join is being sent: another nickname takes the place of the one that waits.
  const send = () => problem.run(async () => {
    watch.hidden = true;
    try {
      const { token, view, keptName } = await seating.seat(keep);
      play(token, keptName ? t("join.kept_name", { name: view.you.name ?? "" }) : undefined);
    } finally {
      watch.hidden = false;
    }
  });
  /** @param {Fields} body */
  function join(body) {
    seating.ask(body);
    send();
  }
  const open = view?.sides.filter((side) => !side.progress && side.players[0]?.name !== side.name) ?? [];
  /** @type {import("../form.js").Choice[]} */
  const teams = open.map((side) => [side.number, side.name]);
  const waiting = seating.pending?.body;
  show(t("join.title", { code }), form({ class: "card narrow centred stack" }, join,
    picture(view?.settings.theme || catalog.themes[0], -1),
    h("h1", {}, t("join.title", { code })),
    input("name", t("join.nickname"), { required: true, maxlength: 24, value: waiting?.name }),
    view?.settings.teams && teams.length > 1 && select("team", t("report.team"), [["", t("join.any_team")], ...teams]),
    submit(t("join.join")), watch, problem.el));
  document.querySelector("input")?.focus();
  if (waiting) send();
}

/** @param {Refusal} reason why the room cannot be seen. A locked one may still hold a seat whose reply was lost. */
function refused(reason) {
  if (reason.code === "locked" && seating.unanswered().length > 0) return ask();
  if (reason.code === "locked" && pupilToken()) return askPupil().catch(showFailure);
  if (reason.code === "not_found") forgetLast(path);
  showFailure(reason);
}

/** @param {string | null} token @returns {string | null} it, unless it is the seat of the pupil who had this device before */
const ifStillHere = (token) => (token?.includes(".pupil.") && token !== `${code}.${pupilToken()}` ? null : token);

const tabsToken = ifStillHere(recall(key, "sessionStorage"));
const token = tabsToken ?? recall(key);
if (carried?.place) play(carried.place.token);
else if (seating.pending && !tabsToken) ask();
else if (token) play(token);
else insist(`GET /rooms/${encodeURIComponent(code)}`).then(ask, refused);
