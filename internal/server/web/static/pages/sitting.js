// A pupil's practice in hangman or spelling, whose results go to the class.
import { h, show, showFailure } from "../dom.js";
import { game, heading, joined } from "../game.js";
import { KIND } from "../kind.js";
import { insist, isRefused } from "../net.js";
import { goAsPupil, pupilToken } from "../pupil.js";
import { Room } from "../room.js";
import { note, noted } from "../tab.js";
import { t } from "../text.js";
import { wayToAgenda } from "../who.js";

const token = pupilToken();

/** @param {unknown} error */
function fail(error) {
  if (isRefused(error, "bad_token", "not_found", "not_now")) goAsPupil("/me");
  else showFailure(error, wayToAgenda("primary"));
}

/** @param {string} code */
function play(code) {
  const room = new Room(code, token);
  const parts = [heading(), game(room, ["next", "hint", "resign"])];
  const who = h("bdi");
  const back = wayToAgenda();
  const screen = joined(h("div", { class: "stack" }, parts.map((part) => part.el), h("p", { class: "actions" }, back, who)),
    parts, (view) => {
      who.textContent = view.you.name ?? "";
      back.classList.toggle("primary", view.phase === "over");
      if (view.phase === "over") back.focus();
    });
  room.follow((view) => {
    if (!screen.el.isConnected) show(view.title || t("me.words"), screen.el);
    screen.update(view);
  }, fail);
}

/** A reload shows the same room, even when that is over. */
async function start() {
  if (!noted("sitting")) {
    const asked = Object.fromEntries(new URLSearchParams(location.search));
    const body = { assignment: asked.assignment, activity: asked.activity, defaults: KIND };
    note("sitting", (await insist("POST /pupil/rooms", { token, body })).code);
  }
  play(noted("sitting"));
}

start().catch(fail);
