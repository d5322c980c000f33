import { languageField, livesField, themeField } from "../choices.js";
import { create } from "../desk.js";
import { h, picture, show } from "../dom.js";
import { form, input, submit } from "../form.js";
import { enter } from "../memory.js";
import { t } from "../text.js";

/** @param {Fields} body */
async function set(body) {
  const receipt = await create("POST /challenges", { body });
  enter({ kind: "challenge", title: body.hint, ...receipt });
}

show(t("door.challenge"), h("section", { class: "card hero" },
  form({ class: "stack" }, set,
    h("h1", {}, t("door.challenge")), h("p", { class: "lead" }, t("challenge.lead")),
    input("word", t("challenge.secret"), { required: true, autocapitalize: "none" }),
    input("hint", t("host.secret_hint")),
    h("div", { class: "fields" }, languageField(), livesField(), themeField()),
    submit(t("challenge.make"))),
  picture("balloons", 0)));
