// The picture and the sound of one word of a list.
import { announce, h, pictureOf, redraw } from "./dom.js";
import { button, input, problems, setText } from "./form.js";
import { api } from "./net.js";
import { LONGEST_SECONDS, canRecord, record } from "./recorder.js";
import { t } from "./text.js";
import { listenButton } from "./voice.js";

/** @typedef {import("./merge.js").Row} Row */

/** The most pixels across or down a picture that is sent. The server scales it further. */
const LONGEST_SIDE = 1024;
const MAX_UPLOAD = 10 << 20;

/**
 * Scales a large photo down, which saves a slow network most of the upload.
 * @param {Blob} file
 * @returns {Promise<Blob>} the same file if it is small, or if this browser cannot read it
 */
async function shrunk(file) {
  const image = h("img", { src: URL.createObjectURL(file) });
  await image.decode().catch(() => {}); // the server then says what is wrong with it
  URL.revokeObjectURL(image.src);
  const scale = LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight);
  if (scale >= 1) return file;
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.ceil(side * scale));
  const canvas = h("canvas", { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob((small) => resolve(small ?? file), "image/jpeg", 0.92));
}

/**
 * @param {string} label
 * @param {string} accept
 * @param {(file: File) => unknown} take
 */
function fileChooser(label, accept, take) {
  function chosen() {
    const file = chooser.files?.[0];
    if (file) take(file);
    chooser.value = ""; // so that the same file can be chosen again
  }
  const chooser = h("input", { type: "file", class: "unseen", accept, onchange: chosen });
  return h("label", { class: "file" }, chooser, h("span", { class: "button" }, label));
}

/**
 * Call update when the row has changed, and close before the panel is taken away.
 * @param {{receipt: Receipt, lang: () => string | undefined}} list
 * @param {(changes: Partial<Row>) => void} change
 */
export function attachments({ receipt, lang }, change) {
  const problem = problems();
  const status = h("p", { class: "news", role: "status" });
  /** @type {{stop(): void} | undefined} */
  let recording;

  /** @param {Blob} file */
  async function upload(file) {
    if (file.size > MAX_UPLOAD) throw new Error(t("media.too_large", { most: MAX_UPLOAD >> 20 }));
    status.textContent = t("media.sending");
    try {
      /** @type {Schemas["Attachment"]} */
      const added = await api(`POST /lists/${receipt.id}/media`, { body: file, token: receipt.token });
      change(added);
      announce(added.picture ? t("media.picture_added") : t("media.sound_added"));
    } finally {
      status.textContent = "";
    }
  }

  async function recordSound() {
    const started = await record();
    recording = started;
    recorder.textContent = t("media.stop");
    status.textContent = t("media.recording", { seconds: LONGEST_SECONDS });
    const file = await started.file.finally(() => {
      recording = undefined;
      recorder.textContent = t("media.record");
      status.textContent = "";
    });
    await upload(file);
  }

  const preview = h("div", { class: "preview" });
  const emojiField = input("emoji", t("media.emoji"), { class: "picture-box" });
  const emoji = /** @type {HTMLInputElement} */ (emojiField.control);
  emoji.addEventListener("input", () => change({ picture: emoji.value }));
  const choosePicture = fileChooser(t("media.choose_picture"), "image/png,image/jpeg,image/gif,image/webp",
    (file) => problem.run(async () => upload(await shrunk(file)), "picture"));
  const chooseSound = fileChooser(t("media.choose_sound"), "audio/*,.m4a,.opus",
    (file) => problem.run(() => upload(file), "sound"));
  const recorder = button(t("media.record"), () => (recording ? recording.stop() : problem.run(recordSound, "sound")));
  const listen = listenButton();
  const noPicture = button(t("media.remove_picture"), () => change({ picture: "" }), "quiet");
  const noSound = button(t("media.remove_sound"), () => change({ sound: "" }), "quiet");
  const el = h("div", { class: "attachments stack" },
    h("div", { class: "inline" }, preview, emojiField, choosePicture, noPicture),
    h("div", { class: "actions" }, canRecord && recorder, chooseSound, listen.el, noSound),
    status, problem.el);

  /** @param {Row} row */
  function update({ word, reading, picture = "", sound }) {
    const isUpload = picture.startsWith("/");
    redraw(preview, picture, () => isUpload && pictureOf(picture));
    setText(emoji, isUpload ? "" : picture);
    emojiField.hidden = isUpload;
    noPicture.hidden = !picture;
    noSound.hidden = !sound;
    listen.update({ sound, word: word.trim(), reading, lang: lang() });
  }
  return { el, update, close: () => recording?.stop() };
}
