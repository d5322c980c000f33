import catalog from "./catalog.js";
import { followList, listField, livesField, namedChoices, numbers, themeField, words } from "./choices.js";
import { h } from "./dom.js";
import { checkbox, form, input, select, submit, values } from "./form.js";
import { KIND } from "./kind.js";
import { firstTheme } from "./list-field.js";
import { tokenOf } from "./memory.js";
import { api } from "./net.js";
import { named, t } from "./text.js";

/** @typedef {import("./form.js").Choice} Choice */

/** @param {Fields} settings @returns {Choice[]} */
function lengths({ rounds, points, whole_list }) {
  /** @param {number[]} usual @param {number} [own] */
  const counts = (usual, own) => [...new Set(own && !whole_list ? [...usual, own] : usual)];
  return [
    ["", t("choice.usual")],
    ["whole_list:1", t("setup.whole_list")],
    ...counts([3, 5, 10, 15, 20], rounds).map((n) => /** @type {Choice} */ ([`rounds:${n}`, t("setup.rounds", { n })])),
    ...counts([3, 5, 10, 100], points).map((points) => /** @type {Choice} */ ([`points:${points}`, t("game.first_to", { n: points })])),
  ];
}

/** @param {Fields} settings */
const lengthOf = (settings) => ["whole_list", "rounds", "points"].map((key) => settings[key] && `${key}:${Number(settings[key])}`).find(Boolean);

/** @param {Fields} fields @returns {Fields} a setup */
function toSetup({ length, ...fields }) {
  const [goal, n] = length?.split(":") ?? [];
  const setup = fields.list === "typed" ? { ...fields, list: undefined, typed: true } : words(fields);
  if (goal) setup[goal] = goal === "whole_list" || Number(n);
  if (catalog.presets.some((preset) => preset.name === setup.preset && preset.alone)) setup.one_screen = true;
  return setup;
}

/**
 * Returns the choices of hangman that a spelling match has no fields for, so that they are there for the next match.
 * @param {Fields} fields
 * @param {Fields} settings
 */
const keptFor = ({ activity }, { lives, hints, theme = KIND.theme }) => (activity ? { lives, hints, theme } : {});

/**
 * The choice of whom a new room is for. A class's own teams set the number of teams.
 * @param {Thing[]} classes
 * @param {HTMLElement} teams the field of that number
 */
function classField(classes, teams) {
  /** @type {Choice[]} */
  const choices = classes.map(({ id, title = id }) => [id, title]);
  const asked = new URLSearchParams(location.search).get("class");
  const el = select("class", t("setup.class"), [["", t("setup.anyone")], ...choices], asked);
  async function countTeams() {
    const id = values(el).class;
    /** @type {Schemas["Class"] | undefined} */
    const chosen = id && (await api(`GET /classes/${id}`, { token: tokenOf(id) }).catch(() => undefined));
    const count = Math.max(0, ...(chosen?.pupils ?? []).map(({ team = 0 }) => team));
    if (count > 1) /** @type {HTMLSelectElement} */ (teams.querySelector("select")).value = String(count);
  }
  el.addEventListener("change", countTeams);
  countTeams();
  return el;
}

/**
 * The form of a room's settings.
 * @param {string} label of its button
 * @param {(setup: Fields) => unknown} save
 * @param {Fields} [current] the settings of a room that is already open
 * @param {Thing[]} [classes] that a new room may be for
 */
export function setupForm(label, save, current, classes = []) {
  const s = current ?? {};
  const was = catalog.presets.find((preset) => preset.name === s.preset);
  const presets = catalog.presets.filter((preset) => !was || preset.alone === was.alone).sort((a, b) => Number(a.alone) - Number(b.alone));
  const cards = presets.map(({ name }) =>
    h("label", { class: "preset" },
      h("input", { type: "radio", name: "preset", value: name, checked: name === (s.preset ?? presets[0].name) }),
      h("strong", {}, named("preset", name)), h("span", {}, t(`preset.${name}.about`))));
  /** @type {Choice[]} */
  const sources = current && !s.typed ? [["", t("setup.same_words")], ["typed", t("setup.typed")]] : [["typed", t("setup.typed")]];
  const seconds = [...new Set([10, 20, 30, 45, 60, 90, 120, 300, s.seconds ?? 10])].map((n) => /** @type {Choice} */ ([n, t("game.seconds", { n })]));
  const teams = select("teams", t("setup.teams"), numbers(2, Math.max(...presets.map((preset) => preset.max_teams))), s.teams);
  const forClass = classField(classes, teams);
  const oneScreen = checkbox("one_screen", t("setup.one_screen"), s.one_screen);
  const pace = checkbox("manual_pace", t("setup.manual_pace"), s.manual_pace);
  const nickname = input("name", t("setup.own_name"), { maxlength: 24 });
  const evil = checkbox("evil", t("setup.evil"), s.evil);
  const game = select("activity", t("learn.activity"), [["", t("learn.hangman")], ["spelling", t("learn.spelling")]], s.activity);
  const ofHangman = [
    select("hints", t("setup.hints"), namedChoices("hints", ["request", "shown", "off"]), s.hints),
    livesField(s.lives), themeField(current && (s.theme || catalog.themes[0])),
  ];

  const el = form({ class: "stack setup" }, (fields) => save({ ...keptFor(fields, s), ...toSetup(fields) }),
    h("fieldset", { class: "presets" }, h("legend", {}, t("setup.preset")), cards),
    h("div", { class: "fields" },
      classes.length > 0 && forClass, listField(s.typed ? "typed" : current ? "" : firstTheme(), sources), game, teams,
      select("length", t("setup.length"), lengths(s), lengthOf(s)),
      select("seconds", t("setup.time"), [["", t("setup.no_limit")], ...seconds], s.seconds),
      ofHangman),
    nickname, checkbox("in_order", t("setup.in_order"), s.in_order), pace, oneScreen, evil, submit(label));

  const fit = () => {
    const preset = presets.find(({ name }) => name === values(el).preset) ?? presets[0];
    game.hidden = preset.one_board && !preset.alone;
    const { activity } = values(el);
    for (const choice of ofHangman) choice.hidden = Boolean(activity);
    evil.hidden = !preset.one_board || Boolean(activity);
    oneScreen.hidden = !preset.one_board || preset.alone;
    teams.hidden = preset.max_teams === 0;
    pace.hidden = preset.alone;
    const { list, one_screen } = values(el);
    forClass.hidden = preset.alone || Boolean(one_screen);
    const isPair = preset.one_board && !preset.alone && preset.max_teams === 0;
    nickname.hidden = Boolean(current) || !isPair || list !== "typed" || one_screen;
  };
  el.addEventListener("change", fit);
  fit();
  followList(el);
  return el;
}
