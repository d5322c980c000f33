// Tells a pupil's class which of an assignment's cards they have seen.
import { recall, remember } from "./memory.js";
import { insist } from "./net.js";
import { idOf, pupilToken } from "./pupil.js";
import { wayToAgenda } from "./who.js";

/** @param {string} assignment its id */
export function ownCards(assignment) {
  const token = pupilToken() ?? "";
  const key = `seen:${idOf(token)}:${assignment}`;
  /** @type {Set<string>} the words that the server has not been told of. They outlast the page. */
  const waiting = new Set(recall(key));
  const told = new Set();
  const store = () => remember(key, waiting.size > 0 ? [...waiting] : null);
  let isSending = false;

  async function send() {
    if (isSending) return; // the loop that is running will see the new word
    isSending = true;
    while (waiting.size > 0) {
      const words = [...waiting];
      const route = `POST /pupil/assignments/${encodeURIComponent(assignment)}/cards`;
      await insist(route, { token, body: { words }, keepalive: true }).catch(() => {}); // cards are worth seeing anyway
      for (const word of words) {
        waiting.delete(word);
        told.add(word);
      }
      store();
    }
    isSending = false;
  }

  /** @param {string} word */
  function see(word) {
    if (told.has(word)) return;
    waiting.add(word);
    store();
    send();
  }
  send();
  return { pupil: idOf(token), see, back: wayToAgenda() };
}
