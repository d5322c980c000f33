// The pictures and sounds that are on their way to a list. They outlast the panel in which they were chosen.
import { explain } from "./dom.js";
import { insist } from "./net.js";
import { t } from "./text.js";

const MAX_UPLOAD = 10 << 20;

/**
 * @typedef {object} Upload
 * @property {string} place names a word's picture or its sound. Of two uploads for one place, the later stays.
 * @property {string} word
 * @property {Promise<Blob>} file
 * @property {() => void} [stop] ends a recording, so that its file comes
 * @property {(added: Schemas["Attachment"]) => void} take
 */

export class Uploads {
  /** @type {Map<string, {upload: Upload, done: Promise<void>}>} by place */
  #pending = new Map();
  /** Is called when an upload begins or ends. */
  onState = () => {};
  /** @type {(error?: Error) => void} is given each failure, and nothing when another try begins */
  onError = () => {};

  /** @param {() => Receipt} receipt of the list */
  constructor(receipt) {
    this.receipt = receipt;
  }

  get count() {
    return this.#pending.size;
  }

  /**
   * Sends a file, again and again while the server cannot be reached.
   * @param {Upload} upload
   * @returns {Promise<void>} which never fails
   */
  add(upload) {
    const isLatest = () => this.#pending.get(upload.place)?.upload === upload;
    const done = this.#send(upload.file)
      .then((added) => void (isLatest() && upload.take(added)))
      .catch((error) => this.onError(new Error(t("media.failed", { word: upload.word, cause: explain(error) }))))
      .finally(() => {
        if (isLatest()) this.#pending.delete(upload.place);
        this.onState();
      });
    this.#pending.set(upload.place, { upload, done });
    this.onError();
    this.onState();
    return done;
  }

  /** Ends any recording, and waits for all that is on its way. */
  async finish() {
    for (const { upload, done } of this.#pending.values()) {
      upload.stop?.();
      await done;
    }
  }

  /** @param {Promise<Blob>} file @returns {Promise<Schemas["Attachment"]>} */
  async #send(file) {
    const body = await file;
    if (body.size > MAX_UPLOAD) throw new Error(t("media.too_large", { most: MAX_UPLOAD >> 20 }));
    const { id, token } = this.receipt();
    return insist(`POST /lists/${id}/media`, { body, token });
  }
}
