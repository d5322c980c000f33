import { things } from "../desk.js";
import { h, show } from "../dom.js";
import { openRoom } from "../room.js";
import { setupForm } from "../setup.js";
import { t } from "../text.js";

const classes = await things("class").catch(() => []);

/** @param {Fields} setup */
const open = (setup) => openRoom(setup.name ? "play" : "host", setup);

show(t("door.host"),
  h("h1", {}, t("door.host")),
  h("p", { class: "lead" }, t("host.lead"), " ", h("a", { href: "/list" }, t("host.own_list"))),
  h("section", { class: "card" }, setupForm(t("host.open"), open, undefined, classes)));
