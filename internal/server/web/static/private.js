import { h, page } from "./dom.js";
import { ownTokenOf } from "./memory.js";
import { t } from "./text.js";

/**
 * Shows the private link of the page's thing. Without its own token there is none, for a desk's would open all else.
 * @param {string} kind the first part of the thing's path
 * @param {(link: string) => HTMLElement} draw
 */
export function privateLink(kind, draw) {
  const token = ownTokenOf(page.id);
  if (token) return draw(`${page.base}/${kind}/${page.id}#${token}`);
  return h("p", {}, h("a", { href: "/desk" }, t("link.use_desk")));
}
