// The menu of languages in every page's header.
import "./aids.js";
import { reloadWithWork, restoreWhenDrawn } from "./carry.js";
import catalog from "./catalog.js";
import { fill, h } from "./dom.js";
import { problems } from "./form.js";
import "./taps.js";
import { languageName, t } from "./text.js";

const menu = /** @type {HTMLSelectElement} */ (document.querySelector("#locale"));
const problem = problems();

/** The server keeps the choice in a cookie, and then gives the whole page in that language. */
async function choose() {
  try {
    const reply = await fetch(`/locale/${menu.value}`, { method: "POST" }).catch(() => null);
    if (!reply?.ok) throw new Error(t("error.unreachable"));
    await reloadWithWork();
  } catch (error) {
    menu.value = catalog.locale;
    throw error;
  }
}

// Each language is named in itself, for someone who cannot read the page as it is.
fill(menu, catalog.locales.map((tag) => h("option", { value: tag, lang: tag }, languageName(tag, tag))));
menu.value = catalog.locale;
menu.hidden = false;
menu.addEventListener("change", () => problem.run(choose));
// A letter is likely meant for the game, yet a closed menu would jump to the language that begins with it.
menu.addEventListener("keypress", (event) => {
  if (/^\p{L}$/u.test(event.key)) event.preventDefault();
});
menu.closest("header")?.append(problem.el);
restoreWhenDrawn(() => menu.focus({ preventScroll: true }));
