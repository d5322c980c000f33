import { controls } from "../controls.js";
import { openDesk } from "../desk.js";
import { h, page, show, showFailure } from "../dom.js";
import { game, heading, joined, messages } from "../game.js";
import { invitation } from "../invitation.js";
import { disown, isDeskToken, own, tokenOf } from "../memory.js";
import { isRefused } from "../net.js";
import { Room } from "../room.js";
import { sides } from "../sides.js";
import { clearHash } from "../tab.js";
import { t } from "../text.js";
import { wall } from "../wall.js";

const code = page.id;
const token = tokenOf(code);
const room = new Room(code, token);

/** @returns {Part} the host's own view, with the full table, for a screen that the class does not see */
function remote() {
  const [head, invite, bar, said, stage, table] =
    [heading(), invitation(code), controls(room), messages(), game(room, ["hint"]), sides({ full: true })];
  const parts = [head, bar, said, stage, invite, table];
  const el = h("div", { class: "projector remote stack" }, parts.map((part) => part.el), invite.brief);
  return joined(el, parts, (view) => {
    Object.assign(el.dataset, { phase: view.phase, version: view.version });
    el.classList.toggle("watching", !view.settings.one_screen && !view.you.side);
    stage.el.hidden = view.phase === "lobby" || !(view.board?.keys || (view.board?.spelling && view.you.side));
    said.el.hidden = !stage.el.hidden;
    table.el.hidden = view.settings.preset === "solo";
  });
}

const isPhone = matchMedia("(max-width: 46rem), (max-height: 28rem)").matches;
const isWall = !isPhone && !new URLSearchParams(location.search).has("controls");
const screen = isWall ? wall(room, code) : remote();

/** @param {View} view */
function update(view) {
  if (!screen.el.isConnected) {
    document.body.classList.toggle("on-wall", isWall);
    show(view.settings.one_screen ? view.title || t("site.name") : t("join.title", { code }), screen.el);
    if (token && own({ kind: "host", id: code, token, title: view.title })) {
      clearHash();
      openDesk().catch(() => {}); // the next visit to the desk puts the room there
    }
  }
  screen.update(view);
}

/** @param {import("../net.js").Refusal} reason */
function ended(reason) {
  if (isRefused(reason, "bad_token") && isDeskToken(token ?? "")) {
    if (tokenOf(code) !== token) return location.reload(); // another tab has replaced the desk's link
    if (!room.view) return location.replace(`/r/${code}`); // the room is someone else's
  }
  if (isRefused(reason, "not_found", "bad_token")) disown(code);
  document.body.classList.remove("on-wall");
  showFailure(reason);
}

if (token) room.follow(update, ended);
else location.replace(`/r/${code}`);
