// Gets a seat in a room, and only one, however many replies are lost.
//
// A join has a key, with which the server gives the same seat again. The tab keeps its join, to send again after a
// reload. The browser keeps the key by nickname, for a pupil who comes back in a new tab and types the same one.
import { setOffline } from "./dom.js";
import { kept, recall, remember, tokenOf } from "./memory.js";
import { Refusal, api, backoff, insist, mayPass, newRetryKey } from "./net.js";

/**
 * @typedef {object} Join
 * @property {Fields} body
 * @property {string} key
 * @property {string} [spareKey] is for a second seat, if the nickname was changed after the first had been given
 */
/** @typedef {{token: string, view: View}} Seat */

/** @param {string} [name] */
const plain = (name = "") => name.normalize().trim().replace(/\s+/g, " ").toLowerCase();

export class Seating {
  /** @type {Join | undefined} the join that has had no reply */
  pending;

  /**
   * @param {string} code
   * @param {Join} [carried]
   */
  constructor(code, carried) {
    this.path = `/rooms/${encodeURIComponent(code)}`;
    this.key = `joining:${code}`;
    this.code = code;
    this.pending = carried ?? recall(this.key, "sessionStorage") ?? undefined;
  }

  /** @returns {{name: string, key: string}[]} this browser's joins that have had no reply */
  unanswered() {
    return recall(this.key) ?? [];
  }

  /** @param {Fields} body is sent by seat, in place of any that waits */
  ask(body) {
    const name = plain(body.name);
    const earlier = this.pending;
    const key = earlier?.key ?? this.unanswered().find((join) => join.name === name)?.key ?? newRetryKey();
    const renamed = earlier && plain(earlier.body.name) !== name;
    this.pending = { body, key, spareKey: renamed ? newRetryKey() : earlier?.spareKey };
    remember(this.key, this.pending, "sessionStorage");
    remember(this.key, [...this.unanswered().filter((join) => join.name !== name), { name, key }]);
  }

  /**
   * Sends the pending join until the server answers.
   * @param {(token: string) => void} keep stores the seat, after which the join is forgotten
   * @returns {Promise<Seat & {keptName: boolean}>} keptName says that a change of nickname came too late
   */
  async seat(keep) {
    const first = await this.#firstSeat();
    const { body, spareKey } = /** @type {Join} */ (this.pending);
    const misnamed = spareKey !== undefined && plain(first.view.you.name) !== plain(body.name);
    // The first seat is given up only once there is a second: the room may have been locked meanwhile.
    const second = misnamed && (await this.#send(insist, body, spareKey).catch(() => null));
    const seat = second || first;
    keep(seat.token);
    this.#forget();
    if (second) {
      const leave = { body: { type: "leave", id: spareKey }, token: first.token, keepalive: true };
      insist(`POST ${this.path}/actions`, leave).catch(() => {});
    }
    return { ...seat, keptName: misnamed && !second };
  }

  /** @returns {Promise<Seat>} */
  async #firstSeat() {
    for (let tries = 0; ; tries++) {
      const join = /** @type {Join} */ (this.pending);
      try {
        const seat = await this.#send(api, join.body, join.key);
        setOffline(false);
        return seat;
      } catch (error) {
        const passing = error instanceof Refusal && mayPass(error);
        setOffline(passing);
        if (!passing && join === this.pending) {
          this.#forget();
          throw error;
        }
      }
      await new Promise((resume) => setTimeout(resume, backoff(tries)));
    }
  }

  /** @param {typeof api} how @param {Fields} body @param {string} key @returns {Promise<Seat>} */
  #send(how, body, key) {
    // By these the server knows the host in a second tab, and someone whom the host has removed.
    const [token, earlier] = [tokenOf(this.code), kept(`was:${this.code}`) ?? undefined];
    return how(`POST ${this.path}/players`, { body: { ...body, earlier }, token, headers: { "Idempotency-Key": key } });
  }

  #forget() {
    const others = this.unanswered().filter((join) => join.key !== this.pending?.key);
    remember(this.key, others.length > 0 ? others : null);
    remember(this.key, null, "sessionStorage");
    this.pending = undefined;
  }
}
