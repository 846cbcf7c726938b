/** Every sound is synthesised, so there is nothing to download. */
import { create } from "zustand";
import { loadStored, saveStored } from "../../../shell";

/** A pitch in semitones above middle C, then when it starts and how long it lasts, in seconds. */
type Note = [pitch: number, start: number, length: number];

const run = (pitches: number[], step: number, length: number) =>
  pitches.map((pitch, index): Note => [pitch, index * step, length]);
const chord = (pitches: number[], start: number, length: number) =>
  pitches.map((pitch): Note => [pitch, start, length]);

const TUNES = {
  count: { wave: "triangle", notes: chord([7], 0, 0.2) },
  go: { wave: "triangle", notes: chord([12, 19], 0, 0.55) },
  right: { wave: "sine", notes: run([16, 24], 0.08, 0.25) },
  wrong: { wave: "sine", notes: run([2, -1], 0.15, 0.28) },
  streak: { wave: "triangle", notes: run([12, 16, 19, 24, 28], 0.07, 0.25) },
  whistle: {
    wave: "sine",
    notes: [...chord([17, 20, 24], 0, 0.2), ...chord([17, 20, 24], 0.24, 0.7)],
  },
  pickup: { wave: "sine", notes: run([7, 14], 0.06, 0.12) },
  delivery: { wave: "triangle", notes: run([23, 28, 31], 0.07, 0.3) },
  flower: { wave: "sine", notes: run([7, 12], 0.16, 0.6) },
  garden: { wave: "sine", notes: run([0, 4, 7, 12], 0.25, 1.2) },
  finish: {
    wave: "triangle",
    notes: [...run([7, 12, 16, 19, 16], 0.13, 0.2), ...chord([12, 16, 19, 24], 0.7, 1)],
  },
} satisfies Record<string, { wave: OscillatorType; notes: Note[] }>;

export const useMuted = create<boolean>(() => loadStored("race.muted", false));

export function setMuted(muted: boolean): void {
  saveStored("race.muted", muted);
  useMuted.setState(muted, true);
}

const STALE_MS = 300;

let context: AudioContext | undefined;

/**
 * Starts or resumes audio. Browsers allow that only after a user gesture, such as the end of a tap.
 */
export function resumeAudio(): AudioContext | undefined {
  if (useMuted.getState() || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  return context;
}

export function play(tune: keyof typeof TUNES): void {
  const audio = resumeAudio();
  if (audio?.state === "running") {
    perform(audio, tune);
  } else {
    // Play once audio resumes, but only if that is soon. Otherwise queued sounds would all play at
    // once.
    const staleAt = performance.now() + STALE_MS;
    const playIfFresh = () => audio && performance.now() < staleAt && perform(audio, tune);
    audio?.addEventListener("statechange", playIfFresh, { once: true });
  }
}

function perform(audio: AudioContext, tune: keyof typeof TUNES): void {
  const { wave, notes } = TUNES[tune];
  for (const [pitch, start, length] of notes) {
    const at = audio.currentTime + start;
    const voice = new OscillatorNode(audio, { type: wave, frequency: 261.63 * 2 ** (pitch / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, at);
    volume.gain.linearRampToValueAtTime(0.14, at + 0.015);
    volume.gain.exponentialRampToValueAtTime(0.002, at + length);
    voice.connect(volume).connect(audio.destination);
    voice.start(at);
    voice.stop(at + length);
  }
}
