import { h, redraw, squeezed } from "./dom.js";
import { form, input } from "./form.js";
import { recall, remember } from "./memory.js";
import { named, t } from "./text.js";

/** How many milliseconds a typed letter waits for the rest of one such as the Welsh ll. */
const JOINING_TIME = 700;

/** The Korean vowels that are typed as two. */
const TYPED_AS_TWO = new Map(Object.entries({
  ㅘ: "ㅗㅏ", ㅙ: "ㅗㅐ", ㅚ: "ㅗㅣ", ㅝ: "ㅜㅓ", ㅞ: "ㅜㅔ", ㅟ: "ㅜㅣ", ㅢ: "ㅡㅣ",
}));

/**
 * Returns the key that each run of characters types. Hungarian writes a long sz as ssz.
 * @param {string[]} keys
 * @param {string} lang
 */
function waysToType(keys, lang) {
  const ways = new Map(keys.map((key) => [key, key]));
  for (const key of keys) {
    const other = lang === "hu" && key.length > 1 ? key[0] + key : TYPED_AS_TWO.get(key);
    if (other) ways.set(other, key);
  }
  return ways;
}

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

  /** @param {NonNullable<Board["keys"]>[0]} key */
  function keyButton({ key, upper, row, column }) {
    const place = row ? { "--place": `${row} / ${column}` } : { class: "loose" };
    return h("button", { type: "button", value: key, onclick: () => press(key), ...place, ...squeezed(key) }, upper);
  }

  addEventListener("keydown", (event) => {
    const shortcut = event.metaKey || event.ctrlKey !== event.altKey; // both together are AltGr
    const inBox = event.target instanceof Element && event.target.matches("main :is(input:not([type=checkbox]), select, textarea)");
    if (!el.isConnected || el.hidden || !typing.checked || shortcut || inBox || event.repeat || !/^\p{L}$/u.test(event.key)) return;
    event.preventDefault();
    type(event.key);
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
      keys.classList.toggle("table-keys", all.some((key) => key.row));
      if (!open) typed = "";
      redraw(keys, all.map((k) => k.key), () => all.map(keyButton));
      keys.querySelectorAll("button").forEach((key, i) => {
        const { upper, state } = all[i];
        key.dataset.state = state ?? "";
        key.setAttribute("aria-label", state ? `${upper}, ${named("key", state)}` : upper);
        key.setAttribute("aria-disabled", String(!open || !!state));
      });
    },
  };
}
