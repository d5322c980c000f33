// The desk's private link: opening one, showing it, replacing it and forgetting it.
import { openDesk, replaceLink } from "./desk.js";
import { explain, fill, h, page } from "./dom.js";
import { button, problems, shareable } from "./form.js";
import { deskToken, forgetTokens, isDeskToken, isSameDesk, keep, keepDeskToken, kept } from "./memory.js";
import { api, insist, isRefused } from "./net.js";
import { note, noted } from "./tab.js";
import { t } from "./text.js";

/** @returns {string[]} the tokens of other desks that this browser has had, the latest first */
const earlierDesks = () => kept("earlier") ?? [];

/** @param {string} token */
const earlierBut = (token) => earlierDesks().filter((other) => !isSameDesk(other, token));

/** @param {string[]} tokens */
const keepEarlier = (tokens) => keep("earlier", tokens.length > 0 ? tokens : null);

/** @param {string} token of the desk that the browser takes as its own; the one that it had is put by */
function switchTo(token) {
  const own = deskToken();
  const others = earlierBut(token);
  keepEarlier(own && !isSameDesk(own, token) ? [own, ...others] : others);
  keepDeskToken(token);
}

/**
 * Takes the desk of the link that the page was opened with, once the server has said that the link is good.
 * @returns {Promise<string | undefined>} what was wrong with it
 */
export async function followLink() {
  const token = noted("link");
  if (!token) return undefined;
  let fault;
  try {
    if (!isDeskToken(token)) throw new Error(t("desk.bad_link"));
    await insist("GET /desk?kind=challenge", { token });
    switchTo(token);
  } catch (error) {
    fault = explain(error);
  }
  note("link", null);
  return fault;
}

/**
 * @param {string} token of an earlier desk
 * @param {() => Promise<void>} changed
 * @returns {Promise<HTMLElement | null>} what can be done with that desk, unless it is empty or its link is dead
 */
async function earlierOffer(token, changed) {
  const drop = () => keepEarlier(earlierBut(token));
  let size = 0;
  try {
    const desk = await api("GET /desk", { token });
    size = desk.things.length;
  } catch (error) {
    if (!isRefused(error, "bad_token")) return null; // it is offered at the next visit
  }
  if (size === 0) {
    drop();
    return null;
  }
  const problem = problems();
  /** @param {() => unknown} work */
  const action = (work) => () => problem.run(async () => {
    await work();
    await changed();
  });
  async function gather() {
    await api("POST /desk/gather", { token: await openDesk(), body: { token } });
    drop();
  }
  return h("div", { class: "notice" },
    h("p", {}, t("desk.earlier", { n: size })),
    h("div", { class: "actions" },
      button(t("desk.gather"), action(gather)),
      button(t("desk.go_back"), action(() => switchTo(token))),
      button(t("desk.drop_earlier"), action(() => confirm(t("desk.forget_sure")) && drop()), "quiet")),
    problem.el);
}

/**
 * Returns an offer for each other desk that this browser has had.
 * @param {() => Promise<void>} changed is called when one has been taken
 */
export const earlierOffers = (changed) => Promise.all(earlierDesks().map((token) => earlierOffer(token, changed)));

/**
 * The part of the desk's page about its link.
 * @param {() => Promise<unknown>} finishDeleting
 */
export function linkCard(finishDeleting) {
  const problem = problems();
  const shown = h("div", { class: "stack" });
  const toggle = button(t("desk.show_link"), () => problem.run(shown.querySelector("input") ? hide : reveal));

  function hide() {
    fill(shown);
    toggle.textContent = t("desk.show_link");
  }
  async function reveal() {
    fill(shown, shareable(t("desk.link"), `${page.base}/desk#${await openDesk()}`));
    toggle.textContent = t("desk.hide_link");
  }
  async function replace() {
    if (!confirm(t("desk.replace_sure"))) return;
    hide();
    await replaceLink();
    fill(shown, h("p", { class: "notice", role: "status" }, t("desk.replaced")));
  }
  async function forget() {
    if (!confirm(t("desk.forget_sure"))) return;
    await finishDeleting();
    forgetTokens();
    // Someone who borrowed this browser gives it back as it was.
    const [previous] = earlierDesks();
    if (previous) switchTo(previous);
    location.reload();
  }

  const el = h("section", { class: "card stack" },
    h("h2", {}, t("desk.link_title")),
    h("p", {}, t("desk.link_about")),
    h("div", { class: "actions" },
      toggle,
      button(t("desk.replace"), () => problem.run(replace), "quiet"),
      button(t("desk.forget"), () => problem.run(forget), "danger")),
    shown, problem.el);
  return { el, hide };
}
