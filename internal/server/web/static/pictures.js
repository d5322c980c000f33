// Offers an emoji for each word of a list that has no picture.
import { h, redraw } from "./dom.js";
import { button } from "./form.js";
import { api } from "./net.js";
import { t } from "./text.js";

/** @typedef {import("./merge.js").Row} Row */
/** @typedef {import("./merge.js").Version} Version */

/** How many of the pictures are shown with the offer. */
const SHOWN = 30;

/** @param {Row} row @returns {string} what an offer for a row depends on */
const keyOf = ({ word, hint, picture }) => JSON.stringify([word.trim(), hint.trim(), picture ?? ""]);

/**
 * Call update whenever the list has been saved.
 * @param {() => Version} current
 * @param {(rows: Row[]) => void} accept
 */
export function pictureOffer(current, accept) {
  const el = h("div");
  /** @type {Map<string, string>} the answer for each row that was asked about, in one language */
  let answers = new Map();
  let language = "";

  /** @param {Row} row */
  const offerFor = (row) => answers.get(keyOf(row));

  function draw() {
    const offered = current().entries.filter(offerFor).map((row) => `${offerFor(row)}\u00a0${row.word}`);
    const take = () => accept(current().entries.map((row) => (offerFor(row) ? { ...row, picture: offerFor(row) } : row)));
    redraw(el, offered, () => offered.length > 0 && h("div", { class: "picture-offer stack" },
      h("p", {}, offered.slice(0, SHOWN).map((text) => h("bdi", {}, text))),
      h("div", { class: "actions" }, button(t("list.add_pictures", { n: offered.length }), take))));
  }

  async function update() {
    const { lang = "en", entries } = current();
    if (lang !== language) [answers, language] = [new Map(), lang];
    const known = answers;
    const asked = entries.filter((row) => !known.has(keyOf(row)));
    if (asked.length > 0) {
      const body = { lang, entries: asked.map(({ word, hint, picture }) => ({ word, hint, picture })) };
      const reply = await api("POST /lists/pictures", { body }).catch(() => null); // the next save asks again
      for (const [i, picture] of (reply?.pictures ?? []).entries()) known.set(keyOf(asked[i]), picture);
    }
    draw();
  }
  return { el, update };
}
