import catalog from "./catalog.js";
import { create } from "./desk.js";
import { setOffline } from "./dom.js";
import { enter } from "./memory.js";
import { Refusal, api, backoff, insist, mayPass } from "./net.js";

/** How long a socket may be quiet before the room is asked whether it has missed something. */
const QUIET = 8000;

/**
 * Opens a room, and goes to it.
 * @param {"play" | "host"} kind
 * @param {Fields} setup
 * @param {Fields} [first] an action to take there
 */
export async function openRoom(kind, setup, first) {
  const { code, token, view } = await create("POST /rooms", { body: setup });
  if (first) await api(`POST /rooms/${code}/actions`, { body: first, token });
  enter({ kind, id: code, token, title: view.title });
}

/** A place in a room. It outlasts a sleeping phone, a lost signal and a restart of the server. */
export class Room {
  /** @type {View | undefined} */
  view;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {{onView(view: View): void, onEnd(reason: Refusal): void} | undefined} */
  #listeners;
  #tries = 0;
  #timer = 0;
  #ended = false;

  /**
   * @param {string} code
   * @param {string | undefined} token
   */
  constructor(code, token) {
    this.path = `/rooms/${encodeURIComponent(code)}`;
    this.token = token;
  }

  /**
   * Starts to follow the room.
   * @param {(view: View) => void} onView
   * @param {(reason: Refusal) => void} onEnd
   */
  follow(onView, onEnd) {
    this.#listeners = { onView, onEnd };
    this.#connect();
    addEventListener("online", () => this.#connect());
    document.addEventListener("visibilitychange", () => document.hidden || this.#connect());
  }

  /** Stops for good. */
  close() {
    this.#ended = true;
    this.#drop();
    setOffline(false);
  }

  /**
   * Sends an action after those before it. Its id makes it count once, however often it has to be sent.
   * @param {string} type
   * @param {Fields} [details]
   */
  act(type, details = {}) {
    const body = { type, round: this.view?.round, id: Math.random().toString(36).slice(2), ...details };
    const done = this.#queue.then(() => insist(`POST ${this.path}/actions`, { body, token: this.token }));
    this.#queue = done.catch(() => {});
    return done.then((view) => this.take(view));
  }

  /** @param {View} view */
  take(view) {
    if (this.#ended || view.version <= (this.view?.version ?? 0)) return;
    this.view = view;
    this.#listeners?.onView(view);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }

  /** @param {number} delay @param {() => void} next */
  #after(delay, next) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(next, delay);
  }

  #connect() {
    if (this.#ended) return;
    this.#drop();
    const address = `${location.origin.replace("http", "ws")}/api/v1${this.path}/live?locale=${catalog.locale}`;
    const socket = (this.#socket = new WebSocket(address));
    socket.onopen = () => socket.send(JSON.stringify({ token: this.token }));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#after(backoff(this.#tries++), () => this.#check(true));
    this.#after(QUIET, () => this.#check(true));
  }

  /** @param {{view: View, error?: {code: string, detail: string}}} push */
  #receive({ view, error }) {
    if (error) return this.#fail(new Refusal(error));
    this.#tries = 0;
    setOffline(false);
    this.take(view);
    this.#after(QUIET, () => this.#check(false));
  }

  /**
   * Asks for the view by HTTP. That finds a socket that died in silence, and keeps the game going where sockets are blocked.
   * @param {boolean} broken
   */
  async #check(broken) {
    try {
      const view = await api(`GET ${this.path}`, { token: this.token });
      broken ||= view.version > (this.view?.version ?? 0);
      setOffline(false);
      this.take(view);
      if (broken) this.#connect();
      else this.#after(QUIET, () => this.#check(false));
    } catch (error) {
      this.#fail(/** @type {Refusal} */ (error));
    }
  }

  /** @param {Refusal} error */
  #fail(error) {
    if (this.#ended) return;
    if (mayPass(error)) {
      setOffline(true);
      return this.#after(backoff(this.#tries++), () => this.#check(true));
    }
    this.close();
    this.#listeners?.onEnd(error);
  }
}
