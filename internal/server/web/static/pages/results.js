import { deleter } from "../deleter.js";
import "../desk.js"; // which settles the desk's token
import { h, page, redraw, show, showFailure } from "../dom.js";
import { shareable } from "../form.js";
import { own, tokenOf } from "../memory.js";
import { insist } from "../net.js";
import { privateLink } from "../private.js";
import { clearHash } from "../tab.js";
import { table } from "../table.js";
import { t } from "../text.js";

const { id, base } = page;
const token = tokenOf(id) ?? "";
const list = h("div", { "aria-live": "polite" });

/** @param {Schemas["Visitor"]} visitor */
function row({ name, tally, missed, abandoned, try: number }) {
  const letters = tally.letters.map((letter) => (Array.isArray(letter) ? "_" : letter));
  const board = letters.map((letter) => (letter === " " ? "\u2003" : letter)).join("\u00a0"); // a line breaks only between words
  const unfinished = abandoned ? t("challenge.abandoned") : t("challenge.playing");
  const outcome = { won: t("side.solved"), lost: t("side.out") }[tally.game_state] ?? unfinished;
  const who = number > 1 ? t("challenge.later_try", { name, number }) : name;
  return [who, outcome, h("bdi", {}, board), missed.join(" ")];
}

/** @param {Schemas["Visitor"][]} visitors */
function results(visitors) {
  const head = [t("report.name"), t("challenge.result"), t("list.word"), t("report.wrong")];
  const replayed = visitors.some((visitor) => visitor.try > 1);
  return [
    table(t("challenge.results"), head, visitors.map(row)),
    replayed && h("p", { class: "kept" }, t("challenge.first_stands")),
  ];
}

async function refresh() {
  const { word, hint, visitors } = await insist(`GET /challenges/${encodeURIComponent(id)}`, { token });
  if (!list.isConnected) {
    if (own({ kind: "challenge", id, token, title: hint })) clearHash();
    show(t("challenge.yours"), h("h1", {}, t("challenge.yours")),
      h("section", { class: "card stack" },
        shareable(t("challenge.link"), `${base}/c/${id}`),
        h("details", {}, h("summary", {}, t("challenge.show")), h("p", { dir: "auto" }, word))),
      h("section", { class: "card stack" }, list,
        privateLink("challenge", (link) => shareable(t("challenge.private"), link)),
        deleter(t("challenge.delete"), "/challenges", { id, token })));
  }
  redraw(list, visitors, () => visitors.length === 0
    ? h("p", { class: "empty" }, t("challenge.nobody"))
    : results(visitors));
  setTimeout(() => refresh().catch(showFailure), 3000);
}

refresh().catch(showFailure);
