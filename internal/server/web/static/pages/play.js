import { h, page, show, showFailure } from "../dom.js";
import { game, heading, joined } from "../game.js";
import { disown, tokenOf } from "../memory.js";
import { isRefused } from "../net.js";
import { review } from "../review.js";
import { Room } from "../room.js";
import { turns } from "../secret.js";
import { sides } from "../sides.js";
import { recordWord } from "../stats.js";
import { t } from "../text.js";

const room = new Room(page.id, tokenOf(page.id));
const scores = sides();
const parts = [heading(), turns(room, page.id), game(room, ["next", "rematch", "hint", "resign"]), scores, review(room)];
const onward = h("p", { class: "actions", hidden: true },
  h("a", { class: "button primary", href: "/challenge" }, t("dare.back")), h("a", { class: "button", href: "/" }, t("error.home")));
const screen = joined(h("div", { class: "stack" }, parts.map((part) => part.el), onward), parts, (view) => {
  onward.hidden = view.phase !== "over";
  scores.el.hidden = view.players < 2;
});

room.follow((view) => {
  if (!screen.el.isConnected) show(view.title || t("home.play"), screen.el);
  screen.update(view);
  recordWord(view);
}, (reason) => {
  if (!isRefused(reason, "not_found", "bad_token")) return showFailure(reason);
  const isReplaced = reason.code === "bad_token" && tokenOf(page.id) !== room.token; // by another tab
  if (isReplaced) return location.reload();
  disown(page.id);
  showFailure(reason.code === "not_found" ? t("error.game_gone") : t("error.not_yours"));
});
