// Keeps a page's copy of a list and the server's in step, through other people's edits and lost connections.
import { allDrafts, dropDrafts, readDraft, writeDraft } from "./drafts.js";
import { recall, remember, tokenOf } from "./memory.js";
import { advance, asSaved, identify, merge, sameList, withoutIds } from "./merge.js";
import { Refusal, backoff, mayPass, newRetryKey, send } from "./net.js";
import { t } from "./text.js";

/** @typedef {import("./drafts.js").Draft} Draft */
/** @typedef {import("./merge.js").Clash} Clash */
/** @typedef {import("./merge.js").Version} Version */

/** How many milliseconds typing must pause before it is saved. */
const PAUSE = 400;

/** @param {unknown} error @param {string} code */
const is = (error, code) => error instanceof Refusal && error.code === code;

/** @param {unknown} error */
export const isPassing = (error) => error instanceof Refusal && mayPass(error);

/**
 * @param {Receipt} receipt
 * @returns {Promise<{list: WordList, tag: string}>}
 */
export async function fetchList({ id, token }) {
  const response = await send(`GET /lists/${encodeURIComponent(id)}`, { token });
  const list = await response.json().catch(() => null);
  if (!list) throw new Refusal({ code: "unavailable", detail: t("error.unreachable") });
  return { list, tag: response.headers.get("ETag") ?? "" };
}

export class Saver {
  /** @type {unknown} why the last attempt to save failed, if it did */
  error;
  /** Whether the browser has a draft of what is unsaved. */
  hasDraft = false;
  /** Is called when the state of saving may have changed. */
  onState = () => {};
  /** @type {(clashes: Clash[]) => void} is called when other people's edits have been taken in */
  onMerge = () => {};

  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #timer = 0;
  #tries = 0;
  /** @type {Version | undefined} the list in this page's draft */
  #drafted;
  /** @type {Version[]} drafts that another tab took over, and so may have saved */
  #taken = [];

  /**
   * @param {Receipt} receipt
   * @param {Draft} state
   * @param {string} [name] of the page's draft
   */
  constructor(receipt, state, name = newRetryKey()) {
    this.receipt = receipt;
    this.state = state;
    this.name = name;
  }

  /**
   * Fetches a list, and takes over the drafts that wait for it. Call sync to send them.
   * @param {Receipt} receipt
   */
  static async open(receipt) {
    const { id } = receipt;
    const { list: saved, tag } = await fetchList(receipt).catch((error) => {
      if (is(error, "not_found")) dropDrafts(id);
      throw error;
    });
    const waiting = allDrafts().filter((draft) => draft.id === id);
    let list = identify(saved);
    /** @type {Clash[]} */
    const clashes = [];
    for (const { name } of waiting) {
      const draft = readDraft(id, name);
      if (!draft) continue;
      const theirs = withoutIds(asSaved(list));
      const merged = merge(draft.sent ? advance(draft.base, draft.sent, theirs) : draft.base, draft.list, theirs);
      list = merged.list;
      clashes.push(...merged.clashes);
    }
    const saver = new Saver(receipt, { list, base: identify(saved, list.entries), tag });
    for (const { name } of waiting) writeDraft(id, name, null);
    saver.#keepDraft();
    return { saver, clashes };
  }

  get list() {
    return this.state.list;
  }

  get unsaved() {
    return this.state.sent !== undefined || !sameList(this.state.list, this.state.base);
  }

  /** @param {Partial<Version>} changes are saved once typing pauses */
  edit(changes) {
    this.state.list = { ...this.state.list, ...changes };
    if (!isPassing(this.error)) this.error = undefined;
    this.#keepDraft();
    this.#syncIn(PAUSE);
    this.onState();
  }

  /**
   * Saves what has changed, if anything has. If the server cannot be reached, it throws, and tries again by itself.
   * @param {boolean} [look] whether to ask for other people's edits even if there is nothing to save
   */
  sync(look = false) {
    clearTimeout(this.#timer);
    const done = this.#queue.then(() => this.#attempt(look));
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * Is sync for a caller that leaves a failure to onState.
   * @param {boolean} [look]
   */
  syncQuietly(look) {
    return this.sync(look).catch(() => {});
  }

  /** @param {number} delay */
  #syncIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.syncQuietly(), delay);
  }

  /** @param {boolean} look */
  async #attempt(look) {
    try {
      if (look && !this.unsaved) await this.#takeIn();
      while (this.unsaved) await this.#save();
      this.error = undefined;
      this.#tries = 0;
    } catch (error) {
      this.error = error;
      if (isPassing(error) && this.unsaved) this.#syncIn(backoff(this.#tries++));
      throw error;
    } finally {
      this.#keepDraft();
      this.onState();
    }
  }

  /** Sends one save. One that had no reply goes again as it was, so that only one is ever in doubt. */
  async #save() {
    const { id, token } = this.receipt;
    const sent = this.state.sent ?? asSaved(this.list);
    const inDoubt = this.state.sent !== undefined;
    this.state.sent = sent;
    this.#keepDraft();
    try {
      const headers = { "If-Match": this.state.tag };
      const response = await send(`PUT /lists/${id}`, { body: withoutIds(sent), token, headers });
      this.state = { list: this.list, base: sent, tag: response.headers.get("ETag") ?? "" };
      this.#taken = [];
    } catch (error) {
      if (isPassing(error)) throw error;
      if (is(error, "stale")) {
        if (!inDoubt) this.state.sent = undefined;
        await this.#takeIn();
        return;
      }
      this.state.sent = undefined;
      if (sameList(sent, this.list)) throw error; // otherwise the fault may have been mended since
    }
  }

  /** Merges the server's list into the page's. */
  async #takeIn() {
    const { list: saved, tag } = await fetchList(this.receipt);
    if (tag === this.state.tag && !this.state.sent) return;
    this.#keepDraft();
    const inDoubt = this.state.sent ? [this.state.sent, ...this.#taken] : this.#taken;
    const base = inDoubt.reduce((known, sent) => advance(known, sent, saved), this.state.base);
    const { list, theirs, clashes } = merge(base, this.list, saved);
    this.state = { list, base: theirs, tag };
    this.#taken = [];
    this.onMerge(clashes);
  }

  #keepDraft() {
    const { id } = this.receipt;
    if (this.#drafted && !readDraft(id, this.name)) this.#taken.push(asSaved(this.#drafted));
    const wanted = this.unsaved && !is(this.error, "not_found");
    const draft = { ...this.state, refused: Boolean(this.error) && !isPassing(this.error) };
    this.hasDraft = wanted && writeDraft(id, this.name, draft);
    if (!this.hasDraft) writeDraft(id, this.name, null); // an older one would pass for the latest
    this.#drafted = this.hasDraft ? this.list : undefined;
  }
}

/**
 * Returns, once, the clashes that were met while a list's page was closed.
 * @param {string} id
 * @returns {Clash[]}
 */
export function takeUntoldClashes(id) {
  const clashes = recall(`clashes:${id}`) ?? [];
  remember(`clashes:${id}`, null);
  return clashes;
}

/** Sends the drafts of every list, from a page that edits none. What cannot be sent stays a draft. */
export async function sendWaitingDrafts() {
  const drafts = allDrafts();
  for (const id of new Set(drafts.map((draft) => draft.id))) {
    if (drafts.some((draft) => draft.id === id && readDraft(id, draft.name)?.refused)) continue;
    const opened = await Saver.open({ id, token: tokenOf(id) ?? "" }).catch(() => null);
    if (!opened) continue;
    opened.saver.onMerge = (clashes) => {
      if (clashes.length > 0) remember(`clashes:${id}`, [...takeUntoldClashes(id), ...clashes]);
    };
    opened.saver.onMerge(opened.clashes);
    await opened.saver.syncQuietly();
  }
}
