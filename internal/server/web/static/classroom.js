// A teacher's class, as the server last gave it.
import { page } from "./dom.js";
import { tokenOf } from "./memory.js";
import { api, download, insist, send } from "./net.js";

/** @typedef {Schemas["Class"]} Class */
/** @typedef {{el: HTMLElement, update(current: Class): void}} Pane a part of the class's page */

export class Classroom {
  /** @type {Class | undefined} */
  current;
  /** @type {(current: Class) => void} */
  onChange = () => {};
  path = `/classes/${encodeURIComponent(page.id)}`;
  /** Counts the requests, so that a slow reading cannot undo a later change. */
  #asked = 0;

  get token() {
    return tokenOf(page.id);
  }

  /** @param {boolean} [patiently] waits for a server that cannot be reached */
  async read(patiently) {
    const asked = ++this.#asked;
    const current = await (patiently ? insist : api)(`GET ${this.path}`, { token: this.token });
    if (asked === this.#asked) this.#take(current);
  }

  /**
   * Sends a change, which is answered with the class.
   * @param {string} route such as "PUT /picking", under the class's path
   * @param {unknown} [body]
   */
  async change(route, body) {
    const current = await this.ask(route, body);
    this.#asked++;
    this.#take(current);
  }

  /** @param {string} route under the class's path @param {unknown} [body] */
  ask(route, body) {
    const [method, rest = ""] = route.split(" ");
    return api(`${method} ${this.path}${rest}`, { token: this.token, body, slow: true });
  }

  /** @param {Schemas["Pupil"]} [pupil] whose results alone are wanted */
  async export(pupil) {
    const route = `GET ${this.path}/results.csv${pupil ? `?pupil=${pupil.id}` : ""}`;
    const reply = await send(route, { token: this.token, slow: true });
    download(await reply.blob(), `${pupil?.name ?? this.current?.name}.csv`);
  }

  /** @param {Class} current */
  #take(current) {
    current.pupils.sort((a, b) => a.name.localeCompare(b.name, document.documentElement.lang));
    this.current = current;
    this.onChange(current);
  }
}
