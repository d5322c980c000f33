// Taking one's seat in a class's room, where the pupil's token stands in for a nickname.
import { h, picture, show, showFailure } from "./dom.js";
import { form, submit } from "./form.js";
import { insist, isRefused } from "./net.js";
import { become, pupilToken } from "./pupil.js";
import { t } from "./text.js";
import { changeButton } from "./who.js";

/**
 * Asks first, since a shared tablet may still have the pupil before.
 * @param {string} code
 * @param {(token: string) => void} play
 */
export async function joinAsPupil(code, play) {
  const token = pupilToken();
  /** @type {Schemas["Agenda"]} */
  let pupil;
  try {
    pupil = await insist("GET /pupil", { token });
  } catch (error) {
    if (!isRefused(error, "bad_token")) return showFailure(error);
    become(null);
    return location.replace(`/me?${new URLSearchParams({ room: code })}`);
  }
  async function join() {
    const seat = await insist(`POST /rooms/${encodeURIComponent(code)}/players`, { token });
    play(seat.token);
  }
  show(t("join.title", { code }), form({ class: "card narrow centred stack" }, join,
    picture("balloons", -1), h("h1", {}, t("join.title", { code })),
    submit(t("me.join_as", { name: pupil.name })), changeButton(code)));
}
