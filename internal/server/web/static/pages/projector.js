import { followAddress, isLocal, withoutScheme } from "../address.js";
import { controls } from "../controls.js";
import { openDesk } from "../desk.js";
import { h, page, show, showFailure } from "../dom.js";
import { game, heading, joined } from "../game.js";
import { disown, isDeskToken, own, tokenOf } from "../memory.js";
import { isRefused } from "../net.js";
import { report } from "../report.js";
import { Room } from "../room.js";
import { sides } from "../sides.js";
import { clearHash } from "../tab.js";
import { t } from "../text.js";

const code = page.id;
const token = tokenOf(code);
const room = new Room(code, token);

/** @returns {Part} how to join, large in the lobby and small afterwards */
function invitation() {
  const count = h("p", { class: "count" });
  const qr = h("img", { class: "qr", alt: t("host.qr") });
  const where = h("strong");
  const local = h("p", { class: "local" }, page.nearby ? t("host.no_network") : t("host.local"));
  const el = h("section", { class: "invitation card" },
    qr,
    h("div", {},
      h("p", { class: "where" }, t("host.go_to"), " ", where),
      h("p", { class: "code" }, h("span", { class: "unseen" }, t("host.code")), [code.slice(0, 3), code.slice(3)].map((half) => h("span", {}, half))),
      count, followAddress()));
  function showAddress() {
    where.textContent = withoutScheme(page.base);
    if (isLocal(page.base)) count.after(local);
    else local.remove();
  }
  qr.src = `/r/${code}/qr.svg`;
  showAddress();
  addEventListener("address", () => {
    qr.src = `/r/${code}/qr.svg?${new URLSearchParams({ for: page.base })}`; // a new name, so that it is fetched again
    showAddress();
  });
  return joined(el, [], (view) => {
    el.hidden = !!view.settings.one_screen && view.phase !== "lobby";
    count.textContent = view.locked ? t("host.locked", { n: view.players }) : t("host.joined", { n: view.players });
  });
}

/** @param {Side["players"][0]} player */
const remove = ({ id, name }) => confirm(t("host.remove_sure", { name })) && room.act("remove", { player: id }).catch(() => {}); // they had gone already

const [head, invite, stage, players, bar, results] = [heading(), invitation(), game(room, ["hint"]), sides(remove), controls(room), report(room)];
const parts = [head, invite, stage, players, bar, results];
const screen = joined(h("div", { class: "projector" }, parts.map((part) => part.el)), parts, (view) => {
  screen.el.dataset.phase = view.phase;
  screen.el.dataset.version = String(view.version);
  screen.el.classList.toggle("race", !view.board?.keys);
  screen.el.classList.toggle("watching", !view.settings.one_screen && !view.you.side);
});

/** @param {View} view */
function update(view) {
  if (!screen.el.isConnected) {
    show(t("join.title", { code }), screen.el);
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
  showFailure(reason);
}

if (token) room.follow(update, ended);
else location.replace(`/r/${code}`);
