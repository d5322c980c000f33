// Picking one's name with the class's code, while the teacher holds picking open.
import catalog from "../catalog.js";
import { explain, h, loadStyles, page, redraw, show, showFailure } from "../dom.js";
import { form, input, problems, submit } from "../form.js";
import { keep, kept } from "../memory.js";
import { Refusal, api, insist, isRefused, mayPass, newRetryKey } from "../net.js";
import { become, destination, goAsPupil, idOf, knownPupils, meet } from "../pupil.js";
import { t } from "../text.js";

/** Milliseconds between looks at which names are free. */
const GAP = 3000;

const route = `/classes/${encodeURIComponent(page.id)}/names`;
const pendingKey = `picking:${page.id.toUpperCase()}`;
const problem = problems();
const heading = h("h1", { dir: "auto" });
const about = h("p", { class: "lead", role: "status" });
const names = h("ul", { class: "names" });
const own = form({ class: "inline", hidden: true }, ({ name }) => pick({ name }, name),
  input("name", t("me.own_name"), { required: true, maxlength: 60 }), submit(t("me.add_me")));
const card = h("section", { class: "card stack who" }, heading, about, problem.el, names, own,
  knownPupils().length > 0 && h("a", { href: `/me${location.search}` }, t("me.used_before")));
let className = "";

/** @param {string} token */
function enter(token) {
  become(token);
  goAsPupil(destination());
}

/**
 * The pick is remembered until it is answered, since a lost reply would leave the name taken by nobody.
 * @param {Schemas["Pick"]} body
 * @param {string} name
 */
async function pick(body, name, key = newRetryKey()) {
  keep(pendingKey, { body, name, key });
  try {
    const { token } = await insist(`POST ${route}`, { body, headers: { "Idempotency-Key": key } });
    meet({ token, name, class: className });
    keep(pendingKey, null);
    enter(token);
  } catch (error) {
    keep(pendingKey, null);
    throw error;
  }
}

/** @param {Schemas["NameToChoose"]} pupil */
function nameButton({ id, name, taken }) {
  const here = knownPupils().find(({ token }) => idOf(token) === id);
  function choose() {
    if (taken && here) return enter(here.token);
    if (taken) return problem.set(t("me.name_taken", { name }));
    if (confirm(t("me.are_you", { name }))) problem.run(() => pick({ pupil: id }, name));
  }
  const isOut = taken && !here;
  return h("li", {}, h("button", { class: `button ${isOut ? "taken" : ""}`, onclick: choose },
    h("bdi", {}, name), isOut && " ", isOut && h("small", {}, t("me.taken"))));
}

/** @param {Schemas["NameList"] | undefined} list @param {string} lead */
function draw(list, lead) {
  const pupils = [...(list?.pupils ?? [])].sort((a, b) => a.name.localeCompare(b.name, catalog.locale));
  className = list?.name ?? "";
  heading.textContent = list?.name ?? t("me.who");
  redraw(about, lead, () => lead);
  redraw(names, pupils, () => pupils.map(nameButton));
  own.hidden = !list?.new_names;
  if (!card.isConnected) show(t("me.who"), card);
}

async function look() {
  try {
    /** @type {Schemas["NameList"]} */
    const list = await (card.isConnected ? api : insist)(`GET ${route}`);
    draw(list, list.pupils.length > 0 ? t("me.tap_name") : "");
  } catch (error) {
    const isPassing = error instanceof Refusal && mayPass(error);
    if (isRefused(error, "locked")) draw(undefined, explain(error));
    else if (!isPassing) return showFailure(error);
  }
  setTimeout(look, GAP);
}

loadStyles("pupil");
const pending = kept(pendingKey);
if (pending) await problem.run(() => pick(pending.body, pending.name, pending.key));
look();
