import { loadStyles, page, showFailure } from "../dom.js";
import { study } from "../flashcards.js";
import { tokenOf } from "../memory.js";
import { insist } from "../net.js";

const asked = new URLSearchParams(location.search);
const assignment = asked.get("assignment");
/** For a pupil's assignment, it tells the class which cards were seen. */
const homework = assignment ? (await import("../own-cards.js")).ownCards(assignment) : undefined;
const key = `cards:${page.id}${location.search}${homework?.pupil ?? ""}`;

/** @returns {Promise<Schemas["Cards"]>} a list's, or a class's shaky words */
function fetchCards() {
  const id = asked.get("class");
  if (id) return insist(`GET /classes/${encodeURIComponent(id)}/shaky${location.search}`, { token: tokenOf(id) });
  return insist(`GET /cards?${new URLSearchParams(page.id ? { saved: page.id } : { list: asked.get("list") ?? "" })}`);
}

loadStyles("learn");
fetchCards().then((cards) => study(cards, key, homework), (error) => showFailure(error));
