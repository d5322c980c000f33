// The show on the projector. It fills the screen, and chooses the scenes for each moment of a match.
import { controls } from "./controls.js";
import { h } from "./dom.js";
import { effectsSwitch, play } from "./effects.js";
import { figure } from "./figure.js";
import { fitted } from "./fit.js";
import { button } from "./form.js";
import { game, heading } from "./game.js";
import { invitation } from "./invitation.js";
import * as scenes from "./scenes.js";
import { t } from "./text.js";
import { listenButton, say } from "./voice.js";

/** How many milliseconds a match's last word shows before the podium. */
const LAST_WORD_TIME = 5000;

/** @param {View} view */
const sayable = ({ board, word, reading, lang }) => ({ sound: board?.sound, word, reading, lang });

/** @param {View | undefined} before @param {View} view */
function makeSounds(before, view) {
  if (!before) return;
  if (before.phase === "playing" && view.word) {
    play("revealed");
    say(sayable(view)).catch(() => {}); // the Listen button tells of a sound that cannot be played
  } else if (view.phase === "lobby" && view.players > before.players) {
    play("joined");
  } else if (view.phase === "playing" && scenes.classProgress(view).n > scenes.classProgress(before).n) {
    play("solved");
  }
}

/**
 * @param {import("./room.js").Room} room
 * @param {string} code
 * @returns {Part}
 */
export function wall(room, code) {
  const head = heading();
  const invite = invitation(code);
  const listen = listenButton();
  const parts = {
    roster: scenes.roster(), question: scenes.question(), reveal: scenes.reveal(), podium: scenes.podium(),
    leaders: scenes.leaders(), teams: scenes.teams(), table: scenes.fullTable(), progress: scenes.progress(),
    status: scenes.scene("status-line", (view) => view.status, (view) => h("p", { role: "status" }, view.status)),
    board: game(room, ["hint"]), figure: figure(),
  };
  const fitInvitation = fitted(invite.el, 9);
  let wantsTable = false;
  /** Whether the last word is still being shown, though the match is over. */
  let lingers = false;
  let timer = 0;
  /** @type {View | undefined} */
  let latest;

  const tableSwitch = button("", () => {
    wantsTable = !wantsTable;
    draw();
  });
  const toPodium = button(t("wall.to_podium"), showPodium, "primary");
  const bar = controls(room, { inBar: h("div", { class: "actions" }, toPodium, tableSwitch), inMore: effectsSwitch() });
  const side = h("aside", {}, parts.progress.el, parts.leaders.el);
  const el = h("div", { class: "projector wall" },
    h("div", { class: "top" }, head.el, listen.el, invite.brief),
    h("div", { class: "stage" },
      invite.el, parts.figure.el, ...[parts.roster, parts.question, parts.reveal, parts.board].map((part) => part.el),
      parts.podium.el, parts.table.el, side),
    parts.status.el, parts.teams.el, bar.el);

  function showPodium() {
    clearTimeout(timer);
    if (lingers) play("finished");
    lingers = false;
    draw();
  }

  /** @param {View} view @returns {string[]} the names of the parts to show */
  function chooseScenes({ phase, settings, you }) {
    const isAlone = settings.preset === "solo";
    const isRace = !settings.teams && !isAlone;
    const scores = isRace ? ["progress", "leaders"] : ["teams"];
    if (phase === "lobby") return settings.one_screen ? ["figure", "status"] : ["roster"];
    if (wantsTable) return ["table"];
    if (isAlone && settings.activity && phase !== "waiting") return ["board"]; // it shows what differed
    if (phase === "over" && !lingers && !isAlone) return ["podium"];
    if (phase === "waiting") return isRace ? ["status", "leaders"] : ["figure", "status", ...scores];
    if (phase === "playing") return isRace && !you.side ? ["question", ...scores] : ["board", ...scores];
    return isRace ? ["reveal", ...scores] : ["figure", "reveal", "status", ...scores];
  }

  function draw() {
    const view = /** @type {View} */ (latest);
    const isAlone = view.settings.preset === "solo";
    const shown = new Set(chooseScenes(view));
    if (isAlone) shown.delete("teams");
    if (view.paused && shown.has("question")) shown.add("status");
    for (const [name, part] of Object.entries(parts)) part.el.hidden = !shown.has(name);
    side.hidden = !shown.has("leaders");
    toPodium.hidden = !lingers;
    tableSwitch.hidden = Boolean(view.settings.teams) || isAlone || view.phase === "lobby";
    tableSwitch.textContent = wantsTable ? t("wall.hide_table") : t("wall.show_table");
    Object.assign(el.dataset, { phase: view.phase, version: view.version });
    el.classList.toggle("watching", !view.settings.one_screen && !view.you.side);
    el.classList.toggle("lingering", lingers);
    listen.update(shown.has("question") || shown.has("reveal") ? sayable(view) : {});
    for (const part of [head, invite, bar, ...Object.values(parts)]) part.update(view);
    fitInvitation();
  }

  /** @param {View} view */
  function update(view) {
    const hasJustEnded = latest?.phase === "playing" && view.phase === "over" && view.settings.preset !== "solo";
    if (hasJustEnded && !view.settings.manual_pace) timer = setTimeout(showPodium, LAST_WORD_TIME);
    lingers = hasJustEnded || (lingers && view.phase === "over");
    wantsTable &&= view.phase !== "lobby" && !(latest?.phase === "over" && view.phase !== "over");
    makeSounds(latest, view);
    latest = view;
    draw();
  }
  return { el, update };
}
