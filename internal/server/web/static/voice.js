// Says a word aloud: from its recording, or else with a voice of the device's own.
import { h } from "./dom.js";
import { t } from "./text.js";

/**
 * @typedef {object} Sayable
 * @property {string} [sound] the address of a recording
 * @property {string} [word] left out while it is a secret
 * @property {string} [reading]
 * @property {string} [lang]
 */

const player = new Audio();
const speech = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);

/** @param {string} tag */
const languageOf = (tag) => tag.toLowerCase().split(/[-_]/)[0].replace(/^no$/, "nb");

/**
 * Returns a voice for a language. One that is not local would send the word to another host.
 * @param {string} [lang]
 */
function voiceFor(lang = "") {
  const voices = (speech?.getVoices() ?? []).filter((v) => v.localService && languageOf(v.lang) === languageOf(lang));
  return voices.find((voice) => voice.default) ?? voices.find((voice) => voice.lang === navigator.language) ?? voices[0];
}

/** @param {Sayable} what */
export const canSay = ({ sound, word, lang }) => Boolean(sound || (word && voiceFor(lang)));

/**
 * Stops whatever was being said.
 * @param {Sayable} what
 * @returns {Promise<void>} fails if the recording cannot be played
 */
export async function say({ sound, word = "", reading, lang = "" }) {
  speech?.cancel();
  player.pause();
  if (sound) {
    player.src = sound;
    return player.play().catch((error) => (error.name === "AbortError" ? undefined : Promise.reject(error)));
  }
  const voice = voiceFor(lang);
  if (!voice) return;
  // Kana tell a voice how kanji are read. Other readings, such as pinyin, are for people.
  const text = languageOf(lang) === "ja" && reading ? reading : word.replaceAll("/", ", ");
  speech?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.85 }));
}

/** A button that is there only while something can be said. */
export function listenButton() {
  /** @type {Sayable} */
  let current = {};
  const el = h("button", { type: "button", class: "button signed listen", onclick: listen });
  async function listen() {
    await say(current).catch(() => (el.textContent = t("media.unplayable")));
  }
  /** @param {Sayable} what */
  function update(what) {
    if (what.sound !== current.sound || !el.textContent) el.textContent = t("media.listen");
    current = what;
    el.hidden = !canSay(what);
  }
  speech?.addEventListener?.("voiceschanged", () => update(current));
  update(current);
  return { el, update };
}
