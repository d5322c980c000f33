// Typing a secret word where others can see the screen.
import { announce, h, page } from "./dom.js";
import { field, form, input, shareable, submit } from "./form.js";
import { joined } from "./game.js";
import { t } from "./text.js";

/** @typedef {import("./room.js").Room} Room */

/** A text field that shows dots. A password field would drop accents and other scripts on macOS. */
function maskedField() {
  const dots = h("span", { "aria-hidden": "true" });
  const box = h("input", {
    name: "word", required: true, autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false",
  });
  const update = () => (dots.textContent = "•".repeat([...box.value].length));
  box.addEventListener("input", update);
  return { el: field(t("host.secret"), h("div", { class: "masked" }, box, dots)), update };
}

/**
 * @param {Room} room
 * @returns {Part}
 */
export function secretForm(room) {
  const done = h("p");
  const word = maskedField();
  /** The round after which the secret is played. */
  let waitsFor = 0;
  /** The phase in which the last secret was sent. */
  let sentIn = "";
  /** @param {Fields} fields @param {HTMLFormElement} el keeps what was typed if the secret is refused */
  async function set(fields, el) {
    const { round = 0, phase = "" } = room.view ?? {};
    sentIn = phase;
    done.textContent = "";
    await room.act("secret", fields);
    el.reset();
    word.update();
    if (room.view?.round !== round) return; // it is on the board
    waitsFor = round;
    done.textContent = room.view.phase === "over" ? t("host.secret_later") : t("host.secret_set");
    announce(done.textContent);
  }
  const el = form({ class: "inline" }, set,
    word.el, input("hint", t("host.secret_hint")), submit(t("host.set_secret")), done);
  return joined(el, [], (view) => {
    if (sentIn === "playing" && view.phase === "over") {
      sentIn = "";
      el.querySelector(".problem")?.replaceChildren(); // or it would go on saying to wait for the end of the word
    }
    if (view.round !== waitsFor) done.textContent = "";
    else if (done.textContent && view.phase === "over") done.textContent = t("host.secret_later");
  });
}

/**
 * What a player needs where two take turns to set words: the link for the other, and a place for the word.
 * @param {Room} room
 * @param {string} code
 * @returns {Part}
 */
export function turns(room, code) {
  const link = shareable(t("challenge.friend_link"), `${page.base}/r/${code}`);
  const secret = secretForm(room);
  const el = h("section", { class: "card" }, link, secret.el);
  return joined(el, [secret], ({ settings, phase, actions, setter, you }) => {
    const wasHidden = secret.el.hidden;
    link.hidden = !(settings.typed && you.host && phase === "lobby");
    secret.el.hidden = !(phase === "waiting" && actions.includes("secret") && !setter);
    el.hidden = link.hidden && secret.el.hidden;
    if (wasHidden && !secret.el.hidden) secret.el.querySelector("input")?.focus();
  });
}
