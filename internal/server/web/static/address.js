// The address at which phones reach a server that runs on the host's own computer.
import { h, page, redraw } from "./dom.js";
import { select } from "./form.js";
import { t } from "./text.js";

/** How many milliseconds pass between looks for a change of network. */
const GAP = 3000;

/** @param {string} base */
export const isLocal = (base) => /\/\/(localhost|127\.|\[::1\])/.test(base);

/** @param {string} base */
export const withoutScheme = (base) => base.replace("http://", "");

/**
 * Keeps page.base up to date, and sends the window an "address" event when it changes.
 * @returns {HTMLElement} a menu of the computer's addresses, which is empty unless there are several
 */
export function followAddress() {
  const el = h("div", { class: "address" });
  if (!page.nearby || !isLocal(location.origin)) return el;

  async function look() {
    /** @type {{base: string, choices: string[]} | null} */
    const now = await fetch("/addresses").then((reply) => (reply.ok ? reply.json() : null)).catch(() => null);
    if (!now) return;
    /** @type {import("./form.js").Choice[]} */
    const choices = now.choices.map((base) => [base, withoutScheme(base)]);
    redraw(el, choices, () => choices.length > 1 && select("base", t("host.other_address"), choices, now.base));
    const menu = el.querySelector("select");
    if (menu && now.base !== page.base) menu.value = now.base;
    if (now.base === page.base) return;
    page.base = now.base;
    dispatchEvent(new Event("address"));
  }
  el.addEventListener("change", async () => {
    const base = el.querySelector("select")?.value ?? "";
    await fetch(`/addresses?${new URLSearchParams({ base })}`, { method: "POST" }).catch(() => {});
    await look();
  });
  setInterval(look, GAP);
  look();
  return el;
}
