import { preferences } from "./preferences";

/** A tone that glides between two pitches: start and length in seconds, pitches in hertz, loudness up to 1. */
type Tone = [start: number, length: number, from: number, to: number, loudness: number, wave?: OscillatorType];

const notes = (pitches: number[], gap: number): Tone[] =>
  pitches.map((pitch, i) => [i * gap, gap * (i === pitches.length - 1 ? 4 : 1.6), pitch, pitch, 0.5, "triangle"]);

const sounds = {
  pick: [[0, 0.06, 620, 760, 0.25]],
  step: [[0, 0.05, 420, 300, 0.3, "triangle"]],
  deny: [[0, 0.16, 190, 140, 0.35, "triangle"]],
  roll: [0, 0.07, 0.16, 0.27, 0.4].map((start, i): Tone => [start, 0.03, 900 - i * 90, 250, 0.16, "square"]),
  kick: [[0, 0.12, 190, 55, 1]],
  bounce: [[0, 0.07, 330, 140, 0.55, "triangle"]],
  jump: [[0, 0.18, 330, 780, 0.35]],
  flight: [[0, 0.55, 170, 620, 0.12, "sawtooth"]],
  capture: [[0, 0.4, 880, 160, 0.35, "triangle"]],
  crash: [[0, 0.45, 150, 35, 0.35, "sawtooth"]],
  whistle: [0, 0.2].map((start): Tone => [start, 0.14 + start, 2350, 2250, 0.12]),
  turn: notes([587, 784], 0.06),
  goal: notes([523, 659, 784], 0.09),
  win: notes([523, 659, 784, 659, 784, 1047], 0.12),
} satisfies Record<string, Tone[]>;

export type Sound = keyof typeof sounds;

let audio: AudioContext | undefined;

// Browsers allow sound only after a gesture.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!preferences.sound || !("AudioContext" in window)) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  });
}

let silent: AbortSignal | undefined;

/** Keeps a page quiet until the signal aborts. */
export function silence(signal: AbortSignal): void {
  silent = signal;
}

export function sound(name: Sound): void {
  if (!preferences.sound || silent?.aborted === false || audio?.state !== "running") return;
  for (const [start, length, from, to, loudness, wave] of sounds[name] as Tone[]) {
    const begin = audio.currentTime + start;
    const oscillator = new OscillatorNode(audio, { type: wave ?? "sine" });
    oscillator.frequency.setValueAtTime(from, begin).exponentialRampToValueAtTime(to, begin + length);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, begin)
      .linearRampToValueAtTime(loudness * 0.5, begin + 0.005)
      .exponentialRampToValueAtTime(0.001, begin + length);
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.start(begin);
    oscillator.stop(begin + length);
  }
}
