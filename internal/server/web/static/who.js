// Asks who is at the device: one of the pupils whom it knows, or someone with a class's code.
import { h, loadStyles, show } from "./dom.js";
import { button, form, input, submit } from "./form.js";
import { become, destination, forgetPupil, goAsPupil, knownPupils } from "./pupil.js";
import { t } from "./text.js";

loadStyles("pupil");

/** @param {string} typed @returns {string} a code as the server has it */
export const codeIn = (typed) => typed.replace(/[^a-z]/gi, "").toUpperCase() || "-";

/** The attributes of a box for a code. */
export const CODE = { required: true, maxlength: 12, autocapitalize: "characters", spellcheck: "false" };

/** @param {import("./pupil.js").KnownPupil} pupil */
function knownPupil({ token, name = "", class: className }) {
  function choose() {
    become(token);
    goAsPupil(destination());
  }
  function forget() {
    if (!confirm(t("me.forget_sure", { name }))) return;
    forgetPupil(token);
    askWho();
  }
  return h("li", {},
    h("button", { class: "button", onclick: choose }, h("bdi", {}, name), " ", h("small", {}, h("bdi", {}, className))),
    h("button", { class: "remove", "aria-label": t("me.forget", { name }), onclick: forget }));
}

/** @param {string} [notice] */
export function askWho(notice) {
  const pupils = knownPupils().sort((a, b) => (a.name ?? "").localeCompare(b.name ?? ""));
  const room = new URLSearchParams(location.search).get("room");
  /** @param {Fields} fields */
  const toClass = ({ code }) => location.assign(`/k/${codeIn(code)}${room ? `?${new URLSearchParams({ room })}` : ""}`);
  show(t("me.who"), h("section", { class: "card stack who" },
    h("h1", {}, t("me.who")),
    notice && h("p", { class: "notice", role: "alert" }, notice),
    pupils.length > 0 && h("ul", { class: "names" }, pupils.map(knownPupil)),
    h("p", {}, pupils.length > 0 ? t("me.someone_else") : t("me.how_in")),
    form({ class: "inline" }, toClass, input("code", t("me.class_code"), CODE), submit(t("me.find_name")))));
}

/** @param {string} [room] the code of one to come back to */
export function changeButton(room) {
  return button(t("me.change"), () => {
    become(null);
    location.assign(room ? `/me?${new URLSearchParams({ room })}` : "/me");
  }, "quiet");
}

/** @param {string} [look] @returns {HTMLElement} the way back to the pupil's own page */
export const wayToAgenda = (look = "") => button(t("me.back"), () => goAsPupil("/me"), `signed homeward ${look}`);
