import { deletions } from "../deletions.js";
import { fileCard } from "../desk-file.js";
import { earlierOffers, followLink, linkCard } from "../desk-link.js";
import { deskList } from "../desk-list.js";
import { everything } from "../desk.js";
import { fill, h, page, show } from "../dom.js";
import { button, problems } from "../form.js";
import { deskToken, isDeskInTab } from "../memory.js";
import { isRefused } from "../net.js";
import { sendWaitingDrafts } from "../saver.js";
import { t } from "../text.js";
import { nameOf } from "../thing.js";
import { undoBar } from "../undo.js";

const problem = problems();
const notices = h("div", { class: "stack" });
const bar = undoBar(refresh);
const list = deskList(bar.offer);
const link = linkCard(bar.sendAll);
const file = fileCard(() => Promise.all([bar.sendAll(), sendWaitingDrafts()]), refresh);
const tools = h("div", { class: "columns", tabindex: -1 }, link.el, file.el);
// They come after every row, of which there may be thousands.
const jump = button(t("desk.to_tools"), () => tools.focus(), "quiet");
const empty = h("p", { class: "lead", hidden: true }, t("desk.empty"));

/** @type {Thing[]} */
let things = [];
/** Counts the readings of the desk, so that a slow one cannot replace a later one. */
let readings = 0;

/** @param {string} text */
const notice = (text) => h("p", { class: "notice" }, text);

async function switched() {
  link.hide();
  await refresh();
}

async function refresh() {
  const reading = ++readings;
  list.sift();
  /** @type {unknown} */
  let failure;
  const found = await everything().catch((error) => {
    failure = error;
    return things;
  });
  const offers = await earlierOffers(switched);
  if (reading !== readings) return;

  const isDead = isRefused(failure, "bad_token");
  things = isDead ? [] : found;
  problem.set(isDead ? undefined : failure);
  fill(notices,
    isDead && notice(t("desk.dead")),
    Boolean(failure) && !isDead && button(t("desk.retry"), refresh),
    isDeskInTab() && notice(t("desk.unkept")),
    offers);
  list.update(things);
  list.el.hidden = things.length === 0;
  jump.hidden = things.length === 0;
  file.saver.hidden = things.length === 0;
  empty.hidden = things.length > 0 || Boolean(failure) || offers.some(Boolean);
  link.el.hidden = isDead || !deskToken();
}

/** Offers to undo what was deleted on a thing's own page, which then came here. */
function takeOverDeletions() {
  for (const deletion of deletions().filter(({ sent }) => !sent)) {
    const thing = things.find(({ id }) => id === deletion.id);
    bar.offer({ ...deletion, name: thing ? nameOf(thing) : deletion.name });
  }
}

const linkFault = await followLink();
await refresh();
show(t("desk.title"),
  h("h1", {}, t("desk.title")),
  linkFault && h("p", { class: "notice", role: "alert" }, linkFault, things.length > 0 && ` ${t("desk.own_instead")}`),
  problem.el, notices, empty,
  h("div", { class: "ways" },
    h("a", { class: "button primary", href: "/list" }, t("door.list")),
    h("a", { class: "button", href: "/class" }, t("site.classes")),
    h("a", { class: "button", href: "/host" }, t("door.host")),
    h("a", { class: "button", href: "/wordsearch" }, t("door.p")),
    h("a", { class: "button", href: "/challenge" }, t("door.challenge"))),
  h("p", { class: "kept" }, t("site.results_kept", { n: page.result_days }), " ", jump),
  list.el,
  tools,
  bar.el);
takeOverDeletions();

addEventListener("online", refresh);
addEventListener("pageshow", (event) => event.persisted && refresh());
// Another tab has changed the desk's token, or what is being deleted.
addEventListener("storage", ({ key }) => {
  if (key === "hangman:desk") switched();
  if (key === "hangman:deleting") {
    list.sift();
    if (deletions().length === 0) refresh();
  }
});
sendWaitingDrafts(); // edits of lists that were made offline, in tabs that are closed
