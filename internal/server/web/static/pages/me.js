// A pupil's own page: what is waiting, and how far they are.
import { h, redraw, show, showFailure } from "../dom.js";
import { form, input, submit } from "../form.js";
import { insist, isRefused } from "../net.js";
import { forgetPupil, goAsPupil, meet, pupilToken } from "../pupil.js";
import { t } from "../text.js";
import { dayName } from "../thing.js";
import { activityTiles, isDone, wideTile } from "../tiles.js";
import { CODE, askWho, changeButton, codeIn } from "../who.js";

/** @typedef {Schemas["Agenda"]} Agenda */
/** @typedef {Schemas["OwnAssignment"]} Assignment */
/** @typedef {Schemas["ActivityProgress"]} Progress */

/** Milliseconds between looks for new work. */
const GAP = 30_000;

const token = pupilToken();
const work = h("div", { class: "stack" });

/** @param {Assignment} assignment @param {Progress["activity"]} activity */
function pathOf({ id, saved, list = "" }, activity) {
  if (activity === "wordsearch") return `/me/search/${id}`;
  if (activity !== "cards") return `/me/play?${new URLSearchParams({ assignment: id, activity })}`;
  return saved ? `/cards/${saved}?assignment=${id}` : `/cards?${new URLSearchParams({ list, assignment: id })}`;
}

/** @param {Assignment} assignment @param {string} today */
function assignmentCard(assignment, today) {
  const { title, due, progress } = assignment;
  const isFinished = progress.every(isDone);
  const date = dayName(due);
  const when = due === today ? t("me.due_today") : due < today ? t("me.was_due", { date }) : t("me.due", { date });
  return h("section", { class: "card stack" },
    h("div", { class: "heading" }, h("h2", { dir: "auto" }, title || t("me.words")),
      h("span", { class: `pill ${isFinished ? "done" : ""}` }, isFinished ? t("me.all_done") : when)),
    activityTiles(progress, (activity) => goAsPupil(pathOf(assignment, activity))));
}

/** @param {string} heading @param {Schemas["OwnWords"]} words */
const wordCard = (heading, { count, latest, langs }) => count > 0 && h("section", { class: "card stack" },
  h("h2", {}, heading),
  h("ul", { class: "own-words" }, latest.map((word, i) => h("li", { class: "pill", lang: langs[i], dir: "auto" }, word))));

/** @param {Agenda} agenda */
function drawWork({ assignments, today, due, next_due, known, shaky, room }) {
  const waiting = assignments.filter(({ progress }) => !progress.every(isDone));
  const finished = assignments.filter(({ progress }) => progress.every(isDone)).reverse();
  return [
    room && wideTile("hangman", t("me.still_playing"), () => goAsPupil(`/r/${room}`)),
    due > 0 && wideTile("again", t("me.again", { n: due }), () => goAsPupil("/me/play")),
    !room && due === 0 && waiting.length === 0 && h("p", { class: "card lead" },
      t("me.nothing"), next_due && ` ${t("me.next_due", { date: dayName(next_due) })}`),
    ...[...waiting, ...finished].map((assignment) => assignmentCard(assignment, today)),
    wordCard(t("me.known", { n: known.count }), known),
    wordCard(t("me.shaky", { n: shaky.count }), shaky),
  ];
}

const greeting = h("div");
const joinForm = form({ class: "card inline" }, ({ code }) => goAsPupil(`/r/${codeIn(code)}`),
  input("code", t("me.room_code"), CODE), submit(t("join.join")));

/** @param {string} token */
async function refresh(token) {
  /** @type {Agenda} */
  const agenda = await insist("GET /pupil", { token });
  const { name, team } = agenda;
  if (pupilToken() !== token) return;
  meet({ token, name, class: agenda.class });
  redraw(greeting, [name, agenda.class, team], () => [
    h("h1", {}, t("me.hello", { name })),
    h("p", { class: "lead" }, h("bdi", {}, agenda.class), team && ` · ${t("name.team", { number: team })}`),
  ]);
  redraw(work, agenda, () => drawWork(agenda));
  if (!work.isConnected) show(t("me.words"), h("div", { class: "heading" }, greeting, changeButton()), work, joinForm);
}

/** @param {string} token */
function look(token) {
  if (document.hidden && work.isConnected) return;
  if (pupilToken() !== token) return;
  refresh(token).catch((error) => {
    if (!isRefused(error, "bad_token")) return showFailure(error);
    forgetPupil(token);
    askWho(t("me.dead_link"));
  });
}

if (token) {
  look(token);
  setInterval(() => navigator.onLine && look(token), GAP);
  addEventListener("pageshow", (event) => event.persisted && look(token));
  document.addEventListener("visibilitychange", () => look(token));
} else {
  askWho();
}
