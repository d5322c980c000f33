// Turns the maker's form into a request for a word search, and a kept request back into the form.
import catalog from "./catalog.js";
import { words } from "./choices.js";
import { recall, tokenOf } from "./memory.js";
import { api, encode, insist } from "./net.js";
import { t } from "./text.js";

/** @typedef {Schemas["PuzzleSetup"]} Setup */

/** The most words that a request may spell out. */
const MAX_ENTRIES = 2000;

/** @type {WordList | null} the words that another page passed on */
export const given = recall("words", "sessionStorage");

/**
 * Returns the request that made a kept word search.
 * @param {string} from "worksheets/ID" or "puzzles/ID"
 * @returns {Promise<Setup>}
 */
export async function fetchKept(from) {
  const [, collection, id] = from.match(/^(worksheets|puzzles)\/([\w-]+)$/) ?? [];
  if (!id) throw new Error(t("error.no_page"));
  return insist(`GET /${collection}/${id}`, { token: tokenOf(id) });
}

/** @param {Setup} kept @returns {string} the choice of words that stands for it in the form */
export function sourceOf({ text, entries, list }) {
  if (text) return "typed";
  return !entries && list && catalog.lists.some(({ name }) => name === list.split(":")[0]) ? list : "kept";
}

/** @param {Setup} kept @returns {Fields} the values of the form, apart from its file */
export function fieldsOf(kept) {
  const secrets = kept.secrets?.join(", ");
  return { level: "medium", seed: 0, ...kept, list: sourceOf(kept), secrets };
}

/**
 * Returns a saved list's words as they are at this moment. Its id would give
 * a download that differs from its preview, if the list were edited in between.
 * @param {string} id
 * @returns {Promise<Setup>}
 */
async function savedWords(id) {
  /** @type {WordList} */
  const { title, lang, entries, native_letters } = await api(`GET /lists/${id}`, { token: tokenOf(id) });
  return entries.length > MAX_ENTRIES ? { saved: id } : { title, lang, entries, native_letters };
}

/**
 * @param {string} source the choice of words
 * @param {Setup} [kept]
 * @returns {Promise<Setup>}
 */
async function wordsOf(source, kept) {
  const lang = kept && sourceOf(kept) === source ? kept.lang : undefined;
  if (source === "given") return { ...given };
  if (source === "kept") return { entries: kept?.entries, list: kept?.list, lang };
  if (source === "typed") return { lang };
  const { saved, list } = words({ list: source });
  return saved ? savedWords(saved) : { list, lang };
}

/**
 * @param {Fields} form its values
 * @param {File | undefined} mask
 * @param {Setup} [kept] what the form was filled in from
 * @returns {Promise<Setup>}
 */
export async function order({ list, secrets = "", ...fields }, mask, kept) {
  if (list === "typed" && !fields.text) throw new Error(t("maker.type_some"));
  /** @type {string[]} */
  const typedSecrets = secrets.split(",");
  const unchanged = kept?.secrets?.join(", ") === secrets; // one of them may have a comma in it
  return {
    ...(await wordsOf(list, kept)),
    ...fields,
    secrets: unchanged ? kept?.secrets : typedSecrets.map((word) => word.trim()).filter(Boolean),
    mask: mask && (await encode(mask)),
  };
}
