import catalog from "../catalog.js";
import { followList, listField, livesField, namedChoices, themeField, words } from "../choices.js";
import { h, picture, show } from "../dom.js";
import { form, input, select, submit, values } from "../form.js";
import { firstTheme } from "../list-field.js";
import { deskToken, owned, recall, remember } from "../memory.js";
import { api, isRefused } from "../net.js";
import { ownLanguage } from "../region.js";
import { openRoom } from "../room.js";
import { statsCard } from "../stats.js";
import { named, t } from "../text.js";

/** The letters in a class's code. A room's has fewer. */
const CLASS_CODE = 8;

const last = recall("choices") ?? {};
const saved = owned().find((thing) => thing.kind === "play");

/** @param {Fields} fields */
async function start(fields) {
  remember("choices", fields.activity ? { ...last, ...fields } : fields); // hangman's own choices are hidden then
  const { opponent, ...setup } = words(fields);
  if (setup.activity === "cards") return location.assign(setup.saved ? `/cards/${setup.saved}` : `/cards?list=${setup.list}`);
  if (!catalog.bots.includes(opponent)) return openRoom("play", { ...setup, evil: opponent === "evil" });
  return openRoom("play", { ...setup, preset: "duel", name: t("name.player") }, { type: "add_bot", level: opponent });
}

const activity = select("activity", t("learn.activity"),
  [["", t("learn.hangman")], ...namedChoices("learn", ["cards", "spelling"])], last.activity);
const ofHangman = [livesField(last.lives), themeField(last.theme),
  select("opponent", t("choice.opponent"), [["", t("choice.nobody")], ["evil", t("way.evil")], ...namedChoices("bot", catalog.bots)], last.opponent)];
const play = form({ class: "stack" }, (fields) => start(fields),
  h("h1", {}, t("home.title")),
  h("p", { class: "lead" }, t("home.lead")),
  h("div", { class: "actions" },
    submit(t("home.play")),
    h("a", { class: "button", href: "/daily" }, t("daily.title")),
    saved && h("a", { class: "button", href: `/play/${saved.id}` }, t("home.resume"))),
  h("div", { class: "fields" }, listField(last.list ?? (ownLanguage() === "en" ? "en" : firstTheme())), activity, ofHangman));
followList(play);
const fit = () => ofHangman.forEach((choice) => (choice.hidden = Boolean(values(play).activity)));
activity.addEventListener("change", fit);
fit();

/** @returns {Promise<HTMLElement | null>} a link to the room, practice or puzzle that this browser was last in */
async function wayBack() {
  /** @type {{kind: string, path: string, title?: string} | null} */
  const place = recall("last");
  if (!place) return null;
  const code = place.kind === "room" && place.path.split("/").pop();
  const isGone = code && (await api(`GET /rooms/${code}`).then(() => false, (error) => isRefused(error, "not_found")));
  if (isGone) {
    remember("last", null);
    return null;
  }
  return h("a", { class: "card way-back", href: place.path },
    h("strong", {}, named("home.back", place.kind)), h("bdi", {}, place.title || code));
}

/** @param {Fields} fields */
async function join({ code }) {
  const letters = code.replace(/[^a-z]/gi, "").toUpperCase() || "-";
  if (letters.length === CLASS_CODE) return location.assign(`/k/${letters}`);
  // A locked room still has a page, for those who are in it.
  await api(`GET /rooms/${letters}`).catch((error) => error.code === "locked" || Promise.reject(error));
  location.assign(`/r/${letters}`);
}

/** @param {string} href @param {string} name @param {string} sign */
const door = (href, name, sign) =>
  h("a", { class: `card door ${name}`, href },
    h("span", { class: "sign", "aria-hidden": "true" }, [...sign].map((letter) => h("i", { "data-letter": letter.trim() }))),
    h("h2", {}, named("door", name)), h("p", {}, named("door.about", name)));

show(t("site.name"),
  await wayBack(),
  recall("pupils")?.length > 0 && h("a", { class: "card way-back", href: "/me" }, h("strong", {}, t("home.my_words"))),
  form({ class: "card inline join" }, join,
    input("code", t("home.code"), { required: true, maxlength: 12, autocapitalize: "characters", spellcheck: "false" }), submit(t("join.join"))),
  h("section", { class: "card hero" }, play, picture("balloons", -1)),
  h("div", { class: "doors" }, door("/list", "list", t("door.sign.list")), door("/host", "host", "123"), door("/wordsearch", "p", t("door.sign.p")), door("/challenge", "challenge", "? ?")),
  statsCard(),
  Boolean(deskToken()) && h("a", { class: "card door", href: "/desk" },
    h("h2", {}, t("desk.title")), h("p", {}, t("home.desk"))));

// Edits of lists that were made offline are sent from here too. A first visit has none, and need not load the script.
if (deskToken()) import("../saver.js").then(({ sendWaitingDrafts }) => sendWaitingDrafts(), () => {});
