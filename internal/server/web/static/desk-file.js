// The desk as one file, which takes it to another server.
import { create, openDesk } from "./desk.js";
import { fill, h } from "./dom.js";
import { button, field, fileButton, problems } from "./form.js";
import { download, send } from "./net.js";
import { t } from "./text.js";
import { isoDay } from "./thing.js";

/** The largest file that the server takes, in megabytes. */
const MOST = 64;

/** @param {Schemas["Loaded"]} loaded @returns {string[]} a sentence for each count that is not 0 */
function account({ added, updated, known, copied, expired, unplayable }) {
  const sentences = [
    added > 0 && t("desk.loaded.added", { n: added }),
    updated > 0 && t("desk.loaded.updated", { n: updated }),
    known > 0 && t("desk.loaded.known", { n: known }),
    copied > 0 && t("desk.loaded.copied", { n: copied }),
    expired > 0 && t("desk.loaded.expired", { n: expired }),
    unplayable > 0 && t("desk.loaded.unplayable", { n: unplayable }),
  ].filter((sentence) => sentence !== false);
  return sentences.length > 0 ? sentences : [t("desk.loaded.nothing")];
}

/**
 * The part of the desk's page that downloads and loads its file.
 * @param {() => Promise<unknown>} finishDeleting comes first, so that what was deleted counts as gone
 * @param {() => Promise<void>} changed
 */
export function fileCard(finishDeleting, changed) {
  const problem = problems();
  const outcome = h("div", { role: "status" });
  const chooser = h("input", { type: "file", onchange: () => problem.run(load, "load") });

  async function save() {
    await finishDeleting();
    const reply = await send("GET /desk/file", { token: await openDesk(), slow: true });
    download(await reply.blob(), `${t("desk.file_name")}-${isoDay(new Date())}.hangman`);
  }
  async function load() {
    const file = chooser.files?.[0];
    if (!file) return;
    fill(outcome, h("p", {}, t("site.loading")));
    try {
      if (file.size > MOST * 2 ** 20) throw new Error(t("desk.too_large", { most: MOST }));
      await finishDeleting();
      const headers = { "Content-Type": "application/octet-stream" };
      const loaded = await create("POST /desk/file", { body: file, headers });
      await changed();
      fill(outcome, h("p", { class: "notice" }, account(loaded).join(" ")));
    } catch (error) {
      fill(outcome);
      throw error;
    } finally {
      chooser.value = ""; // or choosing the same file again would do nothing
    }
  }

  const saver = button(t("desk.download"), () => problem.run(save));
  const el = h("section", { class: "card stack" },
    h("h2", {}, t("desk.file_title")),
    h("p", {}, t("desk.file_about")),
    saver, field(t("desk.load"), fileButton(chooser)), outcome, problem.el);
  return { el, saver };
}
