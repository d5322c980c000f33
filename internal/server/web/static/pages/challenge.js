import { languageField, livesField, themeField } from "../choices.js";
import { create } from "../desk.js";
import { h, picture, show } from "../dom.js";
import { form, input, submit } from "../form.js";
import { enter } from "../memory.js";
import { openRoom } from "../room.js";
import { t } from "../text.js";

/** @param {Fields} body */
async function set(body) {
  const receipt = await create("POST /challenges", { body });
  enter({ kind: "challenge", title: body.hint, ...receipt });
}

/** Each of the two sets three words, and has a lone player's lives for the other's. */
const IN_TURNS = { preset: "duel", typed: true, rounds: 6, lives: 7, hints: "shown" };

show(t("door.challenge"), h("section", { class: "card hero" },
  form({ class: "stack" }, set,
    h("h1", {}, t("door.challenge")), h("p", { class: "lead" }, t("challenge.lead")),
    input("word", t("challenge.secret"), { required: true, autocapitalize: "none" }),
    input("hint", t("host.secret_hint")),
    h("div", { class: "fields" }, languageField(), livesField(), themeField()),
    submit(t("challenge.make"))),
  picture("balloons", 0)),
form({ class: "card stack" }, (fields) => openRoom("play", { ...IN_TURNS, ...fields }),
  h("h2", {}, t("challenge.turns")), h("p", { class: "lead" }, t("challenge.turns_lead")),
  h("div", { class: "fields" },
    input("name", t("join.nickname"), { required: true, maxlength: 24 }), languageField(), themeField()),
  submit(t("challenge.turns_start"))));
