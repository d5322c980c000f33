// This browser's desk. Its token opens all that is on it, and whatever is created with it goes there.
import { deletions, finishDeletions } from "./deletions.js";
import { deskToken, keep, keepDeskToken, kept, markOnDesk, owned } from "./memory.js";
import { api, isRefused, newRetryKey } from "./net.js";

/** The API's name for each kind of thing that a browser remembers. */
const KINDS = { play: "game", host: "room", list: "list", challenge: "challenge", p: "puzzle", class: "class" };
/** How many things one request may put on a desk. */
const BATCH = 100;

/** @param {import("./memory.js").Owned} thing one that the API would refuse must not hold up the rest */
const canBeClaimed = ({ kind, id, token }) => kind in KINDS && /^[a-z0-9]{1,32}$/i.test(id) && token?.length <= 200;

/** @returns {import("./memory.js").Owned[]} what this browser has a token of, and has not put on a desk yet */
const strays = () => owned().filter((thing) => !thing.onDesk && canBeClaimed(thing));

/** Finishes a replacement of the link that was begun. The same key gets the same token, however often it is sent. */
async function finishReplacing() {
  /** @type {{token: string, key: string} | null} */
  const begun = kept("replacing");
  if (!begun) return;
  try {
    const { token } = await api("POST /desk/link", { token: begun.token, headers: { "Idempotency-Key": begun.key } });
    if (deskToken() === begun.token) keepDeskToken(token);
    keep("replacing", null);
  } catch (error) {
    if (isRefused(error, "bad_token")) keep("replacing", null);
    throw error;
  }
}

/** Gives the desk a new token. The key is remembered first, since a lost reply would otherwise lose the desk. */
export async function replaceLink() {
  if (!kept("replacing")) keep("replacing", { token: deskToken(), key: newRetryKey() });
  await finishReplacing();
}

/** @returns {Promise<string>} the desk's token, once there is a desk and all that the browser owns is on it */
export async function openDesk() {
  await finishReplacing();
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
  const tried = deskToken();
  try {
    return await api(route, { ...call, token: await openDesk() });
  } catch (error) {
    if (!isRefused(error, "bad_token")) throw error;
    await finishReplacing(); // another tab may be in the middle of that
    if (deskToken() === tried) keepDeskToken(null);
    return api(route, { ...call, token: await openDesk() });
  }
}

/**
 * Returns what is on the desk, the newest first. It makes no desk for a browser that owns nothing.
 * @param {Thing["kind"]} [kind]
 * @returns {Promise<Thing[]>}
 */
export async function everything(kind) {
  await finishDeletions();
  if (!deskToken() && strays().length === 0) return [];
  const desk = await api(`GET /desk${kind ? `?kind=${kind}` : ""}`, { token: await openDesk() });
  return desk.things;
}

/**
 * Is everything() without what is about to be deleted.
 * @param {Thing["kind"]} [kind]
 */
export async function things(kind) {
  const all = await everything(kind);
  const going = new Set(deletions().map(({ id }) => id));
  return all.filter(({ id }) => !going.has(id));
}

// The page's script must not start with a token that has been replaced. If this fails, openDesk tries again.
await finishReplacing().catch(() => {});
