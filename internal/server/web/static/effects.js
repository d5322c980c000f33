// The projector's sound effects, which are a few notes each. They are off until the host turns them on.
import { checkbox } from "./form.js";
import { recall, remember } from "./memory.js";
import { t } from "./text.js";

/** Each tune's notes, in semitones above the C of 523 Hz. */
const TUNES = { joined: [7], solved: [7, 12], revealed: [0, 4, 7, 12], finished: [0, 0, 4, 7, 7, 12, 16] };
const BEAT = 0.13;

/** @type {AudioContext | undefined} */
let context;
let isOn = Boolean(recall("effects"));

/** @param {keyof typeof TUNES} name */
export function play(name) {
  if (!isOn) return;
  const audio = (context ??= new AudioContext());
  if (audio.state === "suspended") audio.resume().catch(() => {}); // until the page has been touched
  TUNES[name].forEach((semitones, i) => {
    const start = audio.currentTime + i * BEAT;
    const [note, loudness] = [audio.createOscillator(), audio.createGain()];
    note.type = "triangle";
    note.frequency.value = 523.25 * 2 ** (semitones / 12);
    loudness.gain.setValueAtTime(0.2, start);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + 3 * BEAT);
    note.connect(loudness).connect(audio.destination);
    note.start(start);
    note.stop(start + 3 * BEAT);
  });
}

export function effectsSwitch() {
  const el = checkbox("effects", t("wall.effects"), isOn);
  el.addEventListener("change", () => {
    isOn = /** @type {HTMLInputElement} */ (el.control).checked;
    remember("effects", isOn);
    play("solved");
  });
  return el;
}
