import { aids } from "./aids.js";
import { h, redraw, squeezed } from "./dom.js";
import { form, input } from "./form.js";
import { inRows, waysToType } from "./layouts.js";
import { recall, remember } from "./memory.js";
import { named, t } from "./text.js";

/** @typedef {NonNullable<Board["keys"]>[0]} Key */

/** How many milliseconds a typed letter waits for the rest of one such as the Welsh ll. */
const JOINING_TIME = 700;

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

  let typed = "";
  let joining = 0;
  const ways = () => waysToType([...keys.querySelectorAll("button")].map((key) => key.value), keys.lang);
  /** @param {string} start @returns {string[]} the ways to type a key that begin so */
  const keysFrom = (start) => [...ways().keys()].filter((way) => way.startsWith(start.toLowerCase()));

  function pressTyped() {
    clearTimeout(joining);
    const key = ways().get(typed.toLowerCase());
    for (const letter of key ? [key] : new Set(typed)) press(letter);
    typed = "";
  }

  /** @param {string} character is pressed at once, unless it may be the start of a longer letter */
  function type(character) {
    if (keysFrom(typed + character).length === 0) pressTyped();
    typed += character;
    clearTimeout(joining);
    if (keysFrom(typed).some((key) => key.length > typed.length)) joining = setTimeout(pressTyped, JOINING_TIME);
    else pressTyped();
  }

  /** @param {Key} key */
  function keyButton({ key, row, column }) {
    const place = row ? { "--place": `${row} / ${column}` } : { class: "loose" };
    return h("button", { type: "button", value: key, onclick: () => press(key), ...place, ...squeezed(key) });
  }

  addEventListener("keydown", (event) => {
    const shortcut = event.metaKey || event.ctrlKey !== event.altKey; // both together are AltGr
    const inBox = event.target instanceof Element && event.target.matches("main :is(input:not([type=checkbox]), select, textarea)");
    const isShown = el.isConnected && !el.closest("[hidden]") && keys.offsetParent;
    if (!isShown || !typing.checked || shortcut || inBox || event.repeat || !/^\p{L}$/u.test(event.key)) return;
    event.preventDefault();
    type(event.key);
  });

  /** @type {View | undefined} */
  let latest;
  /** @param {View} view */
  function update(view) {
    latest = view;
    const { board, actions, settings, lang, right_to_left } = view;
    const all = new Map(board?.keys?.map((key) => [key.key, key]));
    const rows = inRows([...all.keys()], aids.layout);
    const open = actions.includes("guess");
    el.hidden = all.size === 0;
    word.hidden = settings.letters_only || !open;
    Object.assign(keys, { lang, dir: right_to_left && !rows ? "rtl" : "ltr" });
    keys.classList.toggle("idle", !open);
    keys.classList.toggle("table-keys", [...all.values()].some((key) => key.row));
    if (!open) typed = "";
    /** @param {string} name */
    const keyNamed = (name) => /** @type {Key} */ (all.get(name));
    /** @param {string[]} row */
    const keyRow = (row) => h("div", { class: "key-row" }, row.map(keyNamed).map(keyButton));
    redraw(keys, rows ?? [...all.keys()], () => rows?.map(keyRow) ?? [...all.values()].map(keyButton));
    for (const button of keys.querySelectorAll("button")) {
      const { key, upper, state } = keyNamed(button.value);
      const label = aids.own_case && !board?.capitals ? key : upper;
      if (button.textContent !== label) button.textContent = label;
      button.dataset.state = state ?? "";
      button.setAttribute("aria-label", state ? `${label}, ${named("key", state)}` : label);
      button.setAttribute("aria-disabled", String(!open || !!state));
    }
  }
  addEventListener("aids", () => latest && update(latest));
  return { el, update };
}
