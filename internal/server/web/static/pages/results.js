import { deleter } from "../deleter.js";
import { h, page, redraw, show, showFailure } from "../dom.js";
import { shareable } from "../form.js";
import { tokenOf } from "../memory.js";
import { insist } from "../net.js";
import { table } from "../table.js";
import { t } from "../text.js";

const { id, base } = page;
const token = tokenOf(id) ?? "";
const list = h("div", { "aria-live": "polite" });

/** @param {Schemas["Visitor"]} visitor */
function row({ name, tally, missed }) {
  const board = tally.letters.map((letter) => (Array.isArray(letter) ? "_" : letter)).join(" ");
  const outcome = { won: t("side.solved"), lost: t("side.out") }[tally.game_state] ?? t("challenge.playing");
  return [name, outcome, h("bdi", {}, board), missed.join(" ")];
}

async function refresh() {
  const { word, visitors } = await insist(`GET /challenges/${encodeURIComponent(id)}`, { token });
  if (!list.isConnected) {
    show(t("challenge.yours"), h("h1", {}, t("challenge.yours")),
      h("section", { class: "card stack" },
        shareable(t("challenge.link"), `${base}/c/${id}`),
        h("details", {}, h("summary", {}, t("challenge.show")), h("p", { dir: "auto" }, word))),
      h("section", { class: "card stack" }, list,
        shareable(t("challenge.private"), `${base}/challenge/${id}#${token}`),
        deleter(t("challenge.delete"), "/challenges", { id, token })));
  }
  redraw(list, visitors, () => visitors.length === 0
    ? h("p", { class: "empty" }, t("challenge.nobody"))
    : table(t("challenge.results"), [t("report.name"), t("challenge.result"), t("list.word"), t("report.wrong")], visitors.map(row)));
  setTimeout(() => refresh().catch(showFailure), 3000);
}

refresh().catch(showFailure);
