import catalog from "./catalog.js";
import { h, setOffline } from "./dom.js";
import { t } from "./text.js";

const TIMEOUT = 25_000;

export class Refusal extends Error {
  /** @param {{code: string, detail: string}} problem */
  constructor(problem) {
    super(problem.detail);
    this.code = problem.code;
  }
}

/**
 * @param {unknown} error
 * @param {...string} codes
 */
export const isRefused = (error, ...codes) => error instanceof Refusal && codes.includes(error.code);

/**
 * @typedef {object} Call
 * @property {unknown} [body] goes as JSON, unless it is a file
 * @property {string} [token]
 * @property {Record<string, string>} [headers]
 * @property {AbortSignal} [signal]
 * @property {boolean} [keepalive] lets the request outlast the page
 * @property {boolean} [slow] allows time for a large reply
 */

/** @returns {string} a secret with which a request can be sent again and count once */
export const newRetryKey = () => [...crypto.getRandomValues(new Uint32Array(5))].map((n) => n.toString(36).padStart(7, "0")).join("");

const unreachable = () => new Refusal({ code: "unavailable", detail: t("error.unreachable") });

/**
 * Sends one request to the API, and throws a Refusal unless it succeeds.
 * @param {string} route such as "POST /rooms"
 * @param {Call} [call]
 */
export async function send(route, { body, token, headers: extra, signal, keepalive, slow } = {}) {
  const [method, path] = route.split(" ");
  const stop = new AbortController();
  signal?.addEventListener("abort", () => stop.abort());
  const isFile = body instanceof Blob;
  setTimeout(() => stop.abort(), isFile || slow ? 4 * TIMEOUT : TIMEOUT);
  // The page's language may not be the browser's, and another tab may have chosen a third.
  const headers = new Headers({ "Accept-Language": catalog.locale, ...extra });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const request = { method, headers, body: isFile ? body : JSON.stringify(body), signal: stop.signal, keepalive };
  const response = await fetch(`/api/v1${path}`, request).catch(() => null);
  if (response?.ok) return response;
  const problem = await response?.json().catch(() => null);
  throw problem?.code ? new Refusal(problem) : unreachable();
}

/**
 * Returns the JSON reply to one request.
 * @param {string} route
 * @param {Call} [call]
 */
export async function api(route, call) {
  const response = await send(route, call);
  return response.status === 204 ? null : response.json().catch(() => Promise.reject(unreachable()));
}

/** @param {{code?: string}} error */
export const mayPass = (error) => error.code === "unavailable" || error.code === "too_fast";

/** @param {number} tries @returns {number} milliseconds, uneven so that a class does not return all at once */
export const backoff = (tries) => Math.min(200 * 2 ** tries, 2000) * (0.5 + Math.random());

/**
 * Repeats a request that is safe to repeat until the server answers it.
 * @param {string} route
 * @param {Call} [call]
 */
export async function insist(route, call) {
  for (let tries = 0; ; tries++) {
    try {
      const reply = await api(route, call);
      if (tries > 0) setOffline(false);
      return reply;
    } catch (error) {
      const again = error instanceof Refusal && mayPass(error);
      setOffline(again);
      if (!again) throw error;
    }
    await new Promise((resume) => setTimeout(resume, backoff(tries)));
  }
}

export const MAX_FILE = 3_000_000;

/**
 * @param {Blob} file
 * @returns {Promise<string>} its bytes, as JSON carries them
 */
export function encode(file) {
  if (file.size > MAX_FILE) return Promise.reject(new Error(t("error.too_large")));
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,|^data:$/, ""));
    reader.onerror = () => reject(new Error(t("error.unreadable")));
    reader.readAsDataURL(file);
  });
}

/**
 * @param {string} bytes as JSON carries them
 * @param {string} type
 */
export const decode = (bytes, type) => new Blob([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))], { type });

/**
 * @param {Blob} file
 * @param {string} name
 */
export function download(file, name) {
  const plain = name.replace(/[\u2068\u2069]/g, ""); // a mirrored page's texts have these marks of direction
  h("a", { href: URL.createObjectURL(file), download: plain }).click();
}
