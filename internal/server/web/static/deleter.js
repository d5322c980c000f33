import { h } from "./dom.js";
import { button, problems } from "./form.js";
import { disown } from "./memory.js";
import { api } from "./net.js";
import { t } from "./text.js";

/**
 * A button that deletes something of the visitor's own, once they are sure.
 * @param {string} label
 * @param {string} collection such as "/lists"
 * @param {Receipt} thing
 */
export function deleter(label, collection, { id, token }) {
  const problem = problems();
  async function remove() {
    if (!confirm(t("link.delete_sure"))) return;
    await api(`DELETE ${collection}/${id}`, { token });
    disown(id);
    location.assign("/");
  }
  return h("div", {}, button(label, () => problem.run(remove), "danger"), problem.el);
}
