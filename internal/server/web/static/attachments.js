// The picture and the sound of one word of a list.
import { announce, h, pictureOf, redraw } from "./dom.js";
import { button, input, problems, setText } from "./form.js";
import { LONGEST_SECONDS, canRecord, record } from "./recorder.js";
import { t } from "./text.js";
import { listenButton } from "./voice.js";

/** @typedef {import("./merge.js").Row} Row */

/** The most pixels across or down a picture that is sent. The server scales it further. */
const LONGEST_SIDE = 1024;
/** A press of Stop within so many milliseconds is the second half of a double tap on Record. */
const SHORTEST_RECORDING = 500;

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
 * @param {{uploads: import("./uploads.js").Uploads, lang: () => string | undefined}} list
 * @param {(changes: Partial<Row>) => void} change
 */
export function attachments({ uploads, lang }, change) {
  const problem = problems();
  const status = h("p", { class: "news", role: "status" });
  /** @type {Row} */
  let row;
  /** @type {{stop(): void, began: number} | undefined} */
  let recording;
  let isClosed = false;

  /** @param {"picture" | "sound"} kind @param {Promise<Blob>} file @param {() => void} [stop] */
  async function upload(kind, file, stop) {
    /** @param {Schemas["Attachment"]} added */
    function take(added) {
      change(added);
      announce(added.picture ? t("media.picture_added") : t("media.sound_added"));
    }
    file.then(() => (status.textContent = t("media.sending")), () => {});
    await uploads.add({ place: `${row.id} ${kind}`, word: row.word, file, stop, take });
    status.textContent = "";
  }

  async function recordSound() {
    const { stop, file } = await record();
    if (isClosed) { // while the browser asked whether it may record
      file.catch(() => {});
      return stop();
    }
    recording = { stop, began: performance.now() };
    recorder.textContent = t("media.stop");
    status.textContent = t("media.recording", { seconds: LONGEST_SECONDS });
    upload("sound", file, stop);
    await file.catch(() => {}); // the upload tells of it
    recording = undefined;
    recorder.textContent = t("media.record");
  }

  function startOrStop() {
    if (!recording) problem.run(recordSound);
    else if (performance.now() - recording.began > SHORTEST_RECORDING) recording.stop();
  }

  function takeEmoji() {
    const isText = /\p{L}/u.test(emoji.value.replace("ℹ", ""));
    problem.set(isText && t("media.no_emoji"));
    if (!isText) change({ picture: emoji.value });
  }

  const preview = h("div", { class: "preview" });
  const emojiField = input("emoji", t("media.emoji"), { class: "picture-box" });
  const emoji = /** @type {HTMLInputElement} */ (emojiField.control);
  emoji.addEventListener("input", takeEmoji);
  const choosePicture = fileChooser(t("media.choose_picture"), "image/png,image/jpeg,image/gif,image/webp",
    (file) => upload("picture", shrunk(file)));
  const chooseSound = fileChooser(t("media.choose_sound"), "audio/*,.m4a,.opus",
    (file) => upload("sound", Promise.resolve(file)));
  const recorder = button(t("media.record"), startOrStop);
  const listen = listenButton();
  const noPicture = button(t("media.remove_picture"), () => change({ picture: "" }), "quiet");
  const noSound = button(t("media.remove_sound"), () => change({ sound: "" }), "quiet");
  const el = h("div", { class: "attachments stack" },
    h("div", { class: "inline" }, preview, emojiField, choosePicture, noPicture),
    h("div", { class: "actions" }, canRecord && recorder, chooseSound, listen.el, noSound),
    status, problem.el);

  /** @param {Row} latest */
  function update(latest) {
    row = latest;
    const { word, reading, picture = "", sound } = row;
    const isUpload = picture.startsWith("/");
    redraw(preview, picture, () => isUpload && pictureOf(picture));
    setText(emoji, isUpload ? "" : picture);
    emojiField.hidden = isUpload;
    noPicture.hidden = !picture;
    noSound.hidden = !sound;
    listen.update({ sound, word: word.trim(), reading, lang: lang() });
  }

  function close() {
    isClosed = true;
    recording?.stop();
  }
  return { el, update, close };
}
