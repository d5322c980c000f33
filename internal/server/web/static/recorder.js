// Records a word. Each browser records in a format that some others cannot play, so the result is a plain WAV file.
import { t } from "./text.js";

export const LONGEST_SECONDS = 10;
const SAMPLE_RATE = 22_050;

/** Browsers offer the microphone only on HTTPS and on the computer that serves the page. */
export const canRecord = Boolean(navigator.mediaDevices?.getUserMedia) && "MediaRecorder" in window;

/**
 * Starts to record. It stops by itself after the longest time.
 * @returns {Promise<{stop(): void, file: Promise<Blob>}>}
 */
export async function record() {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(() => {
    throw new Error(t("media.no_microphone"));
  });
  const recorder = new MediaRecorder(stream);
  /** @type {Blob[]} */
  const parts = [];
  recorder.addEventListener("dataavailable", ({ data }) => parts.push(data));
  const stopped = new Promise((resolve) => recorder.addEventListener("stop", resolve));
  function stop() {
    if (recorder.state !== "inactive") recorder.stop();
    for (const track of stream.getTracks()) track.stop();
  }
  recorder.start();
  setTimeout(stop, 1000 * LONGEST_SECONDS);
  return { stop, file: stopped.then(() => asWave(new Blob(parts))) };
}

/** @param {Blob} recording */
async function asWave(recording) {
  const context = new OfflineAudioContext(1, 1, SAMPLE_RATE);
  const audio = await context.decodeAudioData(await recording.arrayBuffer()).catch(() => null);
  const samples = withoutSilence(audio?.getChannelData(0) ?? new Float32Array());
  if (samples.length === 0) throw new Error(t("media.silent"));
  return waveFile(samples.subarray(0, LONGEST_SECONDS * SAMPLE_RATE));
}

/** @param {Float32Array} samples @returns {Float32Array} from shortly before the voice to shortly after it */
function withoutSilence(samples) {
  const [quietest, margin] = [0.005, SAMPLE_RATE / 4];
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  if (peak < quietest) return new Float32Array();
  /** @param {number} sample */
  const isVoice = (sample) => Math.abs(sample) > peak / 20;
  const start = samples.findIndex(isVoice);
  const end = samples.length - samples.slice().reverse().findIndex(isVoice);
  return samples.subarray(Math.max(0, start - margin), end + margin);
}

/** @param {Float32Array} samples @returns {Blob} one channel of 16 bits */
function waveFile(samples) {
  const data = Int16Array.from(samples, (sample) => 0x7fff * Math.max(-1, Math.min(1, sample)));
  const [integers, channels, sampleBytes] = [1, 1, 2];
  const format = new Blob([
    Uint16Array.of(integers, channels),
    Uint32Array.of(SAMPLE_RATE, SAMPLE_RATE * sampleBytes),
    Uint16Array.of(sampleBytes, 8 * sampleBytes),
  ]);
  /** @param {string} name @param {Blob} body */
  const chunk = (name, body) => new Blob([name, Uint32Array.of(body.size), body]);
  return chunk("RIFF", new Blob(["WAVE", chunk("fmt ", format), chunk("data", new Blob([data]))]));
}
