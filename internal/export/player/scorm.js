// Keeps a pupil's progress on a school's platform, and reports to it, by the run-time of SCORM 1.2.

/** @typedef {Record<string, (...args: string[]) => string>} API */

/** The most characters that a platform must keep of the progress, and of any other text. */
const [MAX_PROGRESS, MAX_TEXT] = [4096, 255];

/** @param {any} from a window @returns {API | undefined} its own, or that of a frame around it */
function apiAround(from) {
  try {
    if (!from || from.API) return from?.API;
  } catch {
    // A frame of another site cannot be looked into, but the one around it may.
  }
  return from.parent === from ? undefined : apiAround(from.parent);
}

/** @returns {API | undefined} */
function findAPI() {
  return apiAround(window) ?? apiAround(window.opener) ?? apiAround(window.top?.opener);
}

/** @param {number} milliseconds @returns {string} as 0001:02:03 */
function timespan(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  const pad = (/** @type {number} */ value, /** @type {number} */ digits) => String(Math.floor(value)).padStart(digits, "0");
  return `${pad(seconds / 3600, 4)}:${pad((seconds / 60) % 60, 2)}:${pad(seconds % 60, 2)}`;
}

/** @param {Saved} saved @returns {string} in ASCII, which is all that the standard promises to keep */
const encode = (saved) =>
  JSON.stringify(saved).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** @returns {import("./device.js").Keeper | undefined} nothing if no platform answers */
export function platformKeeper() {
  const api = findAPI();
  if (!api || String(api.LMSInitialize("")) !== "true") return undefined;
  const get = (/** @type {string} */ name) => String(api.LMSGetValue(`cmi.${name}`) ?? "");
  /** @param {string} name @param {string | number} value */
  const set = (name, value) => String(api.LMSSetValue(`cmi.${name}`, String(value))) === "true";
  const opened = Date.now();
  let isFinished = false;
  let interactions = Number(get("interactions._count")) || 0;

  /** A phone may close a hidden page without a word, so all is sent whenever it is hidden. */
  function commit() {
    if (isFinished) return;
    set("core.session_time", timespan(Date.now() - opened));
    api?.LMSCommit("");
  }

  /** @param {import("./device.js").Result} result */
  function reportWord({ word, activity, missed, answer = "" }) {
    const interaction = `interactions.${interactions++}`;
    const inLatin = word.word.normalize("NFD").replace(/ /g, "_").replace(/\W/g, "");
    set(`${interaction}.id`, `${activity}_${word.place + 1}_${inLatin}`.slice(0, MAX_TEXT));
    set(`${interaction}.type`, "fill-in");
    set(`${interaction}.correct_responses.0.pattern`, word.word.slice(0, MAX_TEXT));
    if (answer) set(`${interaction}.student_response`, answer.slice(0, MAX_TEXT));
    set(`${interaction}.result`, activity === "cards" ? "neutral" : missed ? "wrong" : "correct");
  }

  if (["", "not attempted"].includes(get("core.lesson_status"))) set("core.lesson_status", "incomplete");
  set("core.exit", "suspend");
  commit();
  document.addEventListener("visibilitychange", () => document.hidden && commit());
  addEventListener("pagehide", () => {
    commit();
    if (!isFinished) api.LMSFinish("");
    isFinished = true;
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload()); // its session has ended

  return {
    name: get("core.student_name").split(",").reverse().join(" ").trim(),
    read() {
      try {
        return JSON.parse(get("suspend_data"));
      } catch {
        return null; // a first visit has none
      }
    },
    write(saved) {
      const whole = encode(saved);
      return set("suspend_data", whole.length <= MAX_PROGRESS ? whole : encode({ ...saved, sitting: undefined }));
    },
    report(result, { score, isComplete }) {
      reportWord(result);
      if (score !== undefined) {
        set("core.score.min", 0);
        set("core.score.max", 100);
        set("core.score.raw", score);
      }
      if (isComplete) set("core.lesson_status", "completed");
      commit();
    },
  };
}
