import catalog from "../catalog.js";
import { listField, livesField, namedChoices, themeField, words } from "../choices.js";
import { h, picture, show } from "../dom.js";
import { form, input, select, submit } from "../form.js";
import { owned, recall, remember } from "../memory.js";
import { api } from "../net.js";
import { openRoom } from "../room.js";
import { named, t } from "../text.js";

const last = recall("choices") ?? {};
const saved = owned().find((thing) => thing.kind === "play");
const mine = owned().filter((thing) => thing.kind !== "play").slice(0, 12);

/** @param {Fields} fields */
async function start(fields) {
  remember("choices", fields);
  const { opponent, ...setup } = words(fields);
  if (!catalog.bots.includes(opponent)) return openRoom("play", { ...setup, evil: opponent === "evil" });
  return openRoom("play", { ...setup, preset: "duel", name: t("name.player") }, { type: "add_bot", level: opponent });
}

const play = form({ class: "stack" }, (fields) => start(fields),
  h("h1", {}, t("home.title")),
  h("p", { class: "lead" }, t("home.lead")),
  h("div", { class: "actions" }, submit(t("home.play")), saved && h("a", { class: "button", href: `/play/${saved.id}` }, t("home.resume"))),
  h("div", { class: "fields" }, listField(last.list ?? "en"), livesField(last.lives), themeField(last.theme),
    select("opponent", t("choice.opponent"), [["", t("choice.nobody")], ["evil", t("way.evil")], ...namedChoices("bot", catalog.bots)], last.opponent)));

/** @param {Fields} fields */
async function join({ code }) {
  const letters = code.replace(/[^a-z]/gi, "").toUpperCase() || "-";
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
  form({ class: "card inline join" }, join,
    input("code", t("home.code"), { required: true, maxlength: 12, autocapitalize: "characters", spellcheck: "false" }), submit(t("join.join"))),
  h("section", { class: "card hero" }, play, picture("character", -1)),
  h("div", { class: "doors" }, door("/list", "list", t("door.sign.list")), door("/host", "host", "123"), door("/wordsearch", "p", t("door.sign.p")), door("/challenge", "challenge", "? ?")),
  mine.length > 0 && h("section", { class: "card" }, h("h2", {}, t("home.mine")),
    h("ul", { class: "mine" }, mine.map(({ kind, id, title }) =>
      h("li", {}, h("a", { href: `/${kind}/${id}` }, h("span", { class: "pill" }, named("kind", kind)), " ", h("bdi", {}, kind === "host" ? id : ""), " ", h("bdi", {}, title ?? "")))))));
