// This browser's desk. Its token opens all that is on it, and whatever is created with it goes there.
import { deskToken, keepDeskToken, markOnDesk, owned } from "./memory.js";
import { Refusal, api } from "./net.js";

/** The API's name for each kind of thing that a browser remembers. */
const KINDS = { play: "game", host: "room", list: "list", challenge: "challenge", p: "puzzle" };
/** How many things one request may put on a desk. */
const BATCH = 100;

/** @param {unknown} error */
const isBadToken = (error) => error instanceof Refusal && error.code === "bad_token";

/** @returns {import("./memory.js").Owned[]} what this browser has a token of, and has not put on a desk yet */
const strays = () => owned().filter((thing) => !thing.onDesk);

/** @returns {Promise<string>} the desk's token, once there is a desk and all that the browser owns is on it */
export async function openDesk() {
  if (!deskToken()) {
    const { token } = await api("POST /desks");
    if (!deskToken()) keepDeskToken(token); // another tab may have been first
  }
  const token = /** @type {string} */ (deskToken());
  const all = strays();
  for (let i = 0; i < all.length; i += BATCH) {
    const batch = all.slice(i, i + BATCH);
    const things = batch.map((thing) => ({ kind: KINDS[thing.kind], id: thing.id, token: thing.token }));
    await api("POST /desk/things", { token, body: { things } });
    markOnDesk(batch);
  }
  return token;
}

/**
 * Sends a request that creates something, which so goes on the desk.
 * If the desk's link has been replaced from elsewhere, the browser gets a desk of its own.
 * @param {string} route
 * @param {import("./net.js").Call} call
 */
export async function create(route, call) {
  try {
    return await api(route, { ...call, token: await openDesk() });
  } catch (error) {
    if (!isBadToken(error)) throw error;
    keepDeskToken(null);
    return api(route, { ...call, token: await openDesk() });
  }
}

/**
 * Returns what is on the desk, the newest first. It makes no desk for a browser that owns nothing.
 * @param {Thing["kind"]} [kind]
 * @returns {Promise<Thing[]>}
 */
export async function things(kind) {
  if (!deskToken() && strays().length === 0) return [];
  const desk = await api(`GET /desk${kind ? `?kind=${kind}` : ""}`, { token: await openDesk() });
  return desk.things;
}
