// Reads pupils' names as a teacher pastes them.
import { h } from "./dom.js";
import { field } from "./form.js";
import { t } from "./text.js";

/** A number or a bullet in front of a name. */
const NUMBERING = /^\s*(?:\d+[.)\t ]|[-•*·–]\s)\s*/;

/**
 * One name a line. Only a text of one line is split at its commas, since a register may have "Okafor, Ada".
 * @param {string} [text]
 */
export function namesIn(text = "") {
  const lines = text.split(/[\r\n\u2028]+/).filter((line) => line.trim());
  const parts = lines.length === 1 ? lines[0].split(/[,;，、،]/) : lines;
  return parts.map((part) => part.replace(NUMBERING, "").replace(/[,;]\s*$/, "").trim().replace(/^"(.*)"$/, "$1"))
    .filter(Boolean);
}

/** @param {Fields} [attributes] */
export const namesField = (attributes) => field(t("teach.names"),
  h("textarea", { name: "pupils", rows: 8, dir: "auto", spellcheck: "false", autocomplete: "off", ...attributes }));
