import { deleter } from "../deleter.js";
import { h, page, show, showFailure } from "../dom.js";
import { tokenOf } from "../memory.js";
import { insist } from "../net.js";
import { reportParts } from "../report.js";
import { openRoom } from "../room.js";
import { named, t } from "../text.js";
import { dated, nameOf } from "../thing.js";

const { id } = page;
const path = `/matches/${encodeURIComponent(id)}`;
const token = tokenOf(id) ?? "";

/** @param {Fields} setup */
const replay = (setup) => openRoom("host", setup);

/** @param {Schemas["Match"]} match */
function draw({ title, code, lang, settings, ended, finished, report }) {
  const name = nameOf({ kind: "match", title });
  show(name,
    h("h1", { dir: "auto" }, name),
    h("p", { class: "actions lead" },
      h("span", { class: "pill" }, named("preset", settings.preset ?? "solo")),
      dated(ended),
      h("span", {}, t("join.title", { code }))),
    !finished && h("p", { class: "notice" }, t("report.unfinished_about")),
    h("section", { class: "card stack report" }, reportParts({ report, path, token, code, lang, settings }, replay)),
    h("div", { class: "actions" },
      h("a", { class: "button", href: "/desk" }, t("desk.go")),
      deleter(t("report.delete"), "/matches", { id, token })));
}

const toDesk = h("a", { class: "button primary", href: "/desk" }, t("desk.go"));
insist(`GET ${path}`, { token }).then(draw, (error) => showFailure(error, toDesk));
