import { create, things } from "../desk.js";
import { h, show } from "../dom.js";
import { form, input, submit } from "../form.js";
import { enter } from "../memory.js";
import { namesField, namesIn } from "../register.js";
import { t } from "../text.js";

const classes = await things("class").catch(() => []);

/** @param {Fields} fields */
async function make({ name, pupils }) {
  const body = { name, pupils: namesIn(pupils), utc_offset: -new Date().getTimezoneOffset() };
  const { id, token } = await create("POST /classes", { body });
  enter({ kind: "class", id, token, title: name });
}

/** @param {Thing} thing */
const door = ({ id, title, size = 0 }) => h("a", { class: "card door", href: `/class/${id}${location.search}` },
  h("h2", { dir: "auto" }, title), h("p", {}, t("desk.pupils", { n: size })));

show(t("site.classes"),
  h("h1", {}, t("site.classes")),
  h("p", { class: "lead" }, t("teach.lead")),
  classes.length > 0 && h("div", { class: "columns" }, classes.map(door)),
  form({ class: "card stack" }, make,
    h("h2", {}, t("teach.new")),
    input("name", t("teach.name"), { required: true, maxlength: 60 }),
    namesField(),
    h("p", { class: "kept" }, t("teach.names_about")),
    submit(t("teach.make"))));
