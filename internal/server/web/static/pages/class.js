// A class, for its teacher: who knows what, the assignments and the pupils.
import { assignmentsPane } from "../class-assignments.js";
import { knowledgePane } from "../class-knowledge.js";
import { pupilsPane } from "../class-pupils.js";
import { Classroom } from "../classroom.js";
import { openDesk } from "../desk.js";
import { h, loadStyles, page, setOffline, show, showFailure } from "../dom.js";
import { isDeskToken, own } from "../memory.js";
import { Refusal, mayPass } from "../net.js";
import { clearHash, note, noted } from "../tab.js";
import { named, t } from "../text.js";

/** Milliseconds between looks at the class: while pupils pick their names, and otherwise. */
const GAPS = { picking: 2000, usual: 15_000 };

const classroom = new Classroom();
const panes = {
  knowledge: knowledgePane(classroom),
  assignments: assignmentsPane(classroom),
  pupils: pupilsPane(classroom),
};
/** @typedef {keyof typeof panes} Tab */
const TABS = /** @type {Tab[]} */ (Object.keys(panes));
const title = h("h1", { dir: "auto" });
const tabs = TABS.map((tab) => h("button", { class: "tab", onclick: () => choose(tab) }, named("teach.tab", tab)));
let timer = 0;

/** @param {Tab} chosen */
function choose(chosen) {
  note("tab", chosen);
  TABS.forEach((tab, i) => {
    panes[tab].el.hidden = tab !== chosen;
    tabs[i].setAttribute("aria-pressed", String(tab === chosen));
  });
  if (classroom.current) panes[chosen].update(classroom.current);
}

/** @param {import("../classroom.js").Class} current @returns {Tab} what the teacher has most likely come for */
function firstTab({ pupils, assignments }) {
  if (new URLSearchParams(location.search).has("assign")) return "assignments";
  return assignments.length > 0 || pupils.some((pupil) => pupil.last) ? "knowledge" : "pupils";
}

/** @param {import("../classroom.js").Class} current */
classroom.onChange = (current) => {
  title.textContent = current.name;
  choose(noted("tab") ?? firstTab(current));
  if (!title.isConnected) {
    show(current.name,
      h("div", { class: "heading" }, title, h("a", { class: "button", href: `/host?class=${current.id}` }, t("teach.open_room"))),
      h("div", { class: "tabs" }, tabs), TABS.map((tab) => panes[tab].el));
  }
  plan();
};

function plan() {
  clearTimeout(timer);
  timer = setTimeout(look, classroom.current?.picking_ms ? GAPS.picking : GAPS.usual);
}

async function look() {
  try {
    if (!document.hidden) await classroom.read();
    setOffline(false);
  } catch (error) {
    if (!(error instanceof Refusal && mayPass(error))) return showFailure(error);
    setOffline(true);
  }
  plan();
}

async function start() {
  await classroom.read(true);
  const token = classroom.token ?? "";
  if (!isDeskToken(token) && own({ kind: "class", id: page.id, token })) {
    clearHash();
    openDesk().catch(() => {}); // the next visit to the desk puts the class there
  }
  document.addEventListener("visibilitychange", () => document.hidden || look());
}

loadStyles("class");
start().catch(showFailure);
