import { create } from "../desk.js";
import { h, page, picture, show, showFailure } from "../dom.js";
import { form, input, submit } from "../form.js";
import { enter, recall, remember } from "../memory.js";
import { insist, isRefused } from "../net.js";
import { t } from "../text.js";

const key = `dare:${page.id}`;

/** @param {Fields} body */
async function accept(body) {
  const { code, token } = await create(`POST /challenges/${encodeURIComponent(page.id)}/games`, { body });
  remember(key, code);
  enter({ kind: "play", id: code, token });
}

function ask() {
  show(t("dare.title"), form({ class: "card narrow centred stack" }, accept,
    picture("balloons", 0), h("h1", {}, t("dare.title")), h("p", {}, t("dare.lead")),
    recall(key) && h("a", { class: "button", href: `/play/${recall(key)}` }, t("home.resume")),
    input("name", t("join.nickname"), { required: true, maxlength: 24 }), submit(t("home.play"))));
}

// A visitor may not read a challenge, but the refusal tells whether it is there.
insist(`GET /challenges/${encodeURIComponent(page.id)}`)
  .then(ask, (error) => (isRefused(error, "not_found") ? showFailure(error) : ask()));
