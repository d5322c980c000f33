import { carry } from "../carry.js";
import catalog from "../catalog.js";
import { h, page, picture, show, showFailure } from "../dom.js";
import { button, form, input, select, submit } from "../form.js";
import { game, heading, joined } from "../game.js";
import { recall, remember } from "../memory.js";
import { api, insist } from "../net.js";
import { review } from "../review.js";
import { Room } from "../room.js";
import { sides } from "../sides.js";
import { t } from "../text.js";

const code = page.id.toUpperCase();
const key = `seat:${code}`;

/** @type {{token?: string} | undefined} this page's place in the room, once it has one; a spectator's has no token */
let place;
const carried = carry(() => place);

/** @param {string | null} token the tab's own copy lets two people at one computer each keep a seat */
function keep(token) {
  remember(key, token, "sessionStorage");
  remember(key, token);
}

/** @param {string} [token] none for a spectator */
function play(token) {
  place = { token };
  const room = new Room(code, token);
  const parts = [heading(), game(room, ["hint", "resign"]), sides(), review(room)];
  const leave = async () => {
    if (!confirm(t("join.leave_sure"))) return;
    room.close();
    await room.act("leave").catch(() => {});
    keep(null);
    location.assign("/");
  };
  const who = h("bdi");
  const foot = h("p", { class: "actions" }, who, token && button(t("action.leave"), leave, "quiet"));
  const screen = joined(h("div", { class: "stack" }, parts.map((part) => part.el), foot), parts, (view) => {
    who.textContent = view.you.name ? t("join.you", { name: view.you.name, code }) : t("join.watching");
  });
  room.follow((view) => {
    if (!screen.el.isConnected) show(t("join.title", { code }), screen.el);
    screen.update(view);
  }, (reason) => {
    place = undefined;
    if (reason.code !== "full") keep(null);
    showFailure(reason, reason.code === "bad_token" ? button(t("join.again"), () => location.reload(), "primary") : undefined);
  });
}

/** @param {View} view */
function ask(view) {
  /** @param {Fields} body */
  async function join(body) {
    const { token } = await api(`POST /rooms/${code}/players`, { body });
    keep(token);
    play(token);
  }
  /** @type {import("../form.js").Choice[]} */
  const teams = view.sides.filter((side) => !side.progress && side.players[0]?.name !== side.name).map((side) => [side.number, side.name]);
  show(t("join.title", { code }), form({ class: "card narrow centred stack" }, join,
    picture(view.settings.theme || catalog.themes[0], -1),
    h("h1", {}, t("join.title", { code })),
    input("name", t("join.nickname"), { required: true, maxlength: 24 }),
    view.settings.teams && teams.length > 1 && select("team", t("report.team"), [["", t("join.any_team")], ...teams]),
    submit(t("join.join")), button(t("join.watch"), () => play(), "quiet")));
  document.querySelector("input")?.focus();
}

const token = recall(key, "sessionStorage") ?? recall(key);
if (carried) play(carried.token);
else if (token) play(token);
else insist(`GET /rooms/${encodeURIComponent(code)}`).then(ask, showFailure);
