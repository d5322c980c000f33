import { page, showFailure } from "../dom.js";
import { own, recall, remember } from "../memory.js";
import { api } from "../net.js";

/** @returns {Promise<Ticket>} a game on the list, which is the last one while that is unfinished */
async function ticket() {
  const earlier = recall(`practice:${page.id}`);
  const view = earlier && (await api(`GET /rooms/${earlier.code}`, { token: earlier.token }).catch(() => null));
  if (view && view.phase !== "over") return earlier;
  const { code, token } = await api("POST /rooms", { body: { saved: page.id, whole_list: true } });
  remember(`practice:${page.id}`, { code, token });
  return { code, token };
}

ticket().then(({ code, token }) => location.replace(`/play/${code}${own({ kind: "play", id: code, token }) ? "" : `#${token}`}`), showFailure);
