// A sheet of cards to print and cut out, each with one pupil's personal link.
import { followAddress, isLocal, withoutScheme } from "../address.js";
import { Classroom } from "../classroom.js";
import { fill, h, loadStyles, page, show, showFailure } from "../dom.js";
import { button, problems } from "../form.js";
import { t } from "../text.js";

const classroom = new Classroom();
const problem = problems();
const cards = h("div", { class: "link-cards" });
const warning = h("p", { class: "notice" });
const print = button(t("teach.print"), () => window.print(), "primary");

/** @param {string} token @returns {Promise<Element>} the code of its link, drawn */
async function codeOf(token) {
  const reply = await fetch("/me/qr.svg", { method: "POST", body: token }).catch(() => null);
  if (!reply?.ok) throw new Error(t("error.unreachable"));
  const code = new DOMParser().parseFromString(await reply.text(), "image/svg+xml").documentElement;
  code.setAttribute("aria-hidden", "true");
  return code;
}

async function draw() {
  const { name, pupils } = /** @type {Schemas["Class"]} */ (classroom.current);
  const only = new URLSearchParams(location.search).get("pupil");
  const chosen = pupils.filter(({ id }) => !only || id === only);
  print.hidden = true;
  const codes = await Promise.all(chosen.map(({ token }) => codeOf(token)));
  fill(cards, chosen.map((pupil, i) => h("div", { class: "link-card" },
    codes[i], h("strong", { dir: "auto" }, pupil.name), h("small", { dir: "auto" }, name))));
  const address = withoutScheme(page.base);
  warning.textContent = isLocal(page.base) ? t("host.local") : t("teach.cards_address", { address });
  warning.hidden = !isLocal(page.base) && !page.nearby;
  print.hidden = false;
}

async function start() {
  await classroom.read(true);
  show(t("teach.cards"),
    h("div", { class: "stack on-screen" },
      h("h1", {}, t("teach.cards")), h("p", { class: "lead" }, t("teach.cards_about")), warning, followAddress(), problem.el,
      h("div", { class: "actions" }, print, h("a", { class: "button", href: `/class/${page.id}` }, t("teach.back")))),
    cards);
  addEventListener("address", () => draw().catch(problem.set));
  await draw().catch(problem.set);
}

loadStyles("class");
start().catch(showFailure);
