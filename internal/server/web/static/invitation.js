import { followAddress, isLocal, withoutScheme } from "./address.js";
import { h, page } from "./dom.js";
import { joined } from "./game.js";
import { t } from "./text.js";

/**
 * How to join: at length for the lobby, and in brief for afterwards.
 * @param {string} code
 * @returns {Part & {brief: HTMLElement}}
 */
export function invitation(code) {
  const count = h("p", { class: "count" });
  const qr = h("img", { class: "qr", alt: t("host.qr") });
  const [where, whereBriefly] = [h("strong", { dir: "ltr" }), h("span", { dir: "ltr" })];
  const local = h("p", { class: "local" }, page.nearby ? t("host.no_network") : t("host.local"));
  const codeLine = () => h("p", { class: "code", dir: "ltr" },
    h("span", { class: "unseen" }, t("host.code")), [code.slice(0, 3), code.slice(3)].map((half) => h("span", {}, half)));
  const el = h("section", { class: "invitation card" },
    h("p", { class: "where" }, t("host.go_to"), " ", where), codeLine(), qr, count, followAddress());
  const brief = h("div", { class: "brief" }, whereBriefly, codeLine());

  function showAddress() {
    where.textContent = whereBriefly.textContent = withoutScheme(page.base);
    if (isLocal(page.base)) count.after(local);
    else local.remove();
  }
  qr.src = `/r/${code}/qr.svg`;
  showAddress();
  addEventListener("address", () => {
    qr.src = `/r/${code}/qr.svg?${new URLSearchParams({ for: page.base })}`; // a new name, so that it is fetched again
    showAddress();
  });
  const part = joined(el, [], ({ settings, phase, locked, players }) => {
    el.hidden = Boolean(settings.one_screen) || phase !== "lobby";
    brief.hidden = Boolean(settings.one_screen || locked) || phase === "lobby";
    count.textContent = locked ? t("host.locked", { n: players }) : t("host.joined", { n: players });
  });
  return { ...part, brief };
}
