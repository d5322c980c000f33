import { h, redraw } from "./dom.js";
import { form, input } from "./form.js";
import { recall, remember } from "./memory.js";
import { named, t } from "./text.js";

/**
 * The keys on the screen, the real keyboard, and a box for the whole word.
 * @param {(guess: string) => Promise<unknown>} guess
 * @returns {Part}
 */
export function keyboard(guess) {
  const keys = h("div", { class: "keys", role: "group", "aria-label": t("game.keyboard") });
  const word = form(
    { class: "inline whole" },
    (values, el) => (el.reset(), guess(values.guess)),
    input("guess", t("game.whole_word"), { required: true, autocapitalize: "none", spellcheck: "false" }),
    h("button", { class: "button" }, t("game.guess")),
  );
  // Single-key shortcuts must have an off switch, for those who dictate.
  const typing = h("input", { type: "checkbox", checked: !recall("no-typing"), onchange: () => remember("no-typing", !typing.checked) });
  const el = h("div", { class: "keyboard" }, keys, word, h("label", { class: "check typing" }, typing, t("game.typing")));

  /** @param {string} letter its key answers at once, however slow the server is */
  async function press(letter) {
    const key = [...keys.querySelectorAll("button")].find((key) => key.value === letter || key.textContent === letter);
    key?.classList.add("pending");
    await guess(letter);
    key?.classList.remove("pending");
  }

  addEventListener("keydown", (event) => {
    const shortcut = event.metaKey || event.ctrlKey !== event.altKey; // both together are AltGr
    const inBox = event.target instanceof Element && event.target.matches("main :is(input:not([type=checkbox]), select, textarea)");
    if (!el.isConnected || el.hidden || !typing.checked || shortcut || inBox || event.repeat || !/^\p{L}$/u.test(event.key)) return;
    event.preventDefault();
    press(event.key);
  });

  return {
    el,
    update({ board, actions, settings, lang, right_to_left }) {
      const all = board?.keys ?? [];
      const open = actions.includes("guess");
      el.hidden = all.length === 0;
      word.hidden = settings.letters_only || !open;
      Object.assign(keys, { lang, dir: right_to_left ? "rtl" : "ltr" });
      keys.classList.toggle("idle", !open);
      redraw(keys, all.map((k) => k.key), () => all.map((k) => h("button", { type: "button", value: k.key, onclick: () => press(k.key) }, k.upper)));
      keys.querySelectorAll("button").forEach((key, i) => {
        const { upper, state } = all[i];
        key.dataset.state = state ?? "";
        key.setAttribute("aria-label", state ? `${upper}, ${named("key", state)}` : upper);
        key.setAttribute("aria-disabled", String(!open || !!state));
      });
    },
  };
}
