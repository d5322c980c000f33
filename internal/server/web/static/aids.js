// What anyone may choose to make the pages easier to read. It holds for this browser.
import { h } from "./dom.js";
import { checkbox, select, values } from "./form.js";
import { recall, remember } from "./memory.js";
import { t } from "./text.js";

/** @type {{easy_font?: boolean, large_text?: boolean, own_case?: boolean, layout?: string}} */
export let aids = recall("aids") ?? {};

function apply() {
  document.documentElement.classList.toggle("easy-font", Boolean(aids.easy_font));
  document.documentElement.classList.toggle("large-text", Boolean(aids.large_text));
  dispatchEvent(new Event("aids"));
}

function choose() {
  aids = values(choices);
  remember("aids", aids);
  apply();
}

/** @type {import("./form.js").Choice[]} */
const layouts = ["qwerty", "qwertz", "azerty"].map((name) => [name, name.toUpperCase()]);
const choices = h("div", { class: "card stack", onchange: choose },
  checkbox("easy_font", t("aids.font"), aids.easy_font),
  checkbox("large_text", t("aids.large"), aids.large_text),
  checkbox("own_case", t("aids.case"), aids.own_case),
  select("layout", t("aids.layout"), [["", t("aids.alphabet")], ...layouts], aids.layout));
const menu = h("details", { class: "aids" }, h("summary", { "aria-label": t("aids.title") }, t("aids.sign")), choices);
addEventListener("click", ({ target }) => {
  if (target instanceof Node && !menu.contains(target)) menu.open = false;
});
document.querySelector(".locale")?.before(menu);
apply();
