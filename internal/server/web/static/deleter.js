import { plan } from "./deletions.js";
import { h } from "./dom.js";
import { button } from "./form.js";
import { go } from "./memory.js";
import { named, t } from "./text.js";
import { kindOf } from "./thing.js";
import { undoBar } from "./undo.js";

/** How long the desk's page may take to load and offer the undo, in milliseconds. */
const HANDOVER = 60_000;

/**
 * A button that deletes something of the visitor's own. It goes to the desk, which offers to undo that.
 * @param {string} label
 * @param {string} collection such as "/lists"
 * @param {Receipt} thing
 */
export function deleter(label, collection, { id, token }) {
  const kind = kindOf(collection);
  const bar = undoBar((deleted) => deleted && go("/desk"));
  function remove() {
    if (kind === "room" && !confirm(t("host.close_sure"))) return;
    if (kind === "class" && !confirm(t("desk.erase_class_sure"))) return;
    const deletion = { collection, id, token, name: named("kind", kind) };
    if (plan(deletion, HANDOVER)) go("/desk");
    else bar.offer(deletion); // in a browser that keeps nothing, the desk would not hear of it
  }
  return h("div", {}, button(label, remove, "danger"), bar.el);
}
