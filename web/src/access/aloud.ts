// Read aloud: the browser's own voices, for those who cannot read yet.

import { prefer, preferences } from "../core/preferences";
import { language } from "../core/text";

const synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;
// Some browsers load their voices only once they are asked for them.
synthesis?.getVoices();

let waitingPrompt: { text: string; onRead?: () => void } | undefined;

/** Switches Read aloud on. It stays silent on a device without a voice for the page's language. */
export function turnOnReading(): void {
  prefer({ aloud: true });
}

export function hasVoice(): boolean {
  return chooseVoice() !== undefined;
}

/** Reads a text at once, in place of whatever is being read. */
export function readAloud(text: string): void {
  stopReading();
  readNext(text);
}

/** Reads a text after those before it. */
export function readNext(text: string): void {
  const voice = text && preferences.aloud && preferences.sound && !document.hidden && chooseVoice();
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.onend = utterance.onerror = readWaitingPrompt;
  synthesis?.speak(utterance);
}

/** Reads a prompt once the voice is free, unless another prompt, or an empty one, has outdated it by then. */
export function readPrompt(text: string, onRead?: () => void): void {
  waitingPrompt = text ? { text, onRead } : undefined;
  // A prompt that is replaced before the page is painted is never seen, and must not be heard.
  queueMicrotask(readWaitingPrompt);
}

function readWaitingPrompt(): void {
  if (!waitingPrompt || synthesis?.speaking || synthesis?.pending) return;
  const { text, onRead } = waitingPrompt;
  waitingPrompt = undefined;
  readNext(text);
  onRead?.();
}

export function stopReading(): void {
  waitingPrompt = undefined;
  if (synthesis?.speaking || synthesis?.pending) synthesis.cancel();
}

/** A voice on the device comes first, since it works offline and sends the words nowhere. */
function chooseVoice(): SpeechSynthesisVoice | undefined {
  const rank = (voice: SpeechSynthesisVoice): number =>
    4 * Number(voice.localService) + 2 * Number(voice.default) + Number(navigator.languages.includes(voice.lang));
  const speaksIt = ({ lang }: SpeechSynthesisVoice): boolean =>
    // These Chinese voices speak Cantonese.
    lang.split(/[-_]/)[0] === language.split("-")[0] && !/^zh.(HK|MO)/.test(lang);
  return synthesis
    ?.getVoices()
    .filter(speaksIt)
    .sort((a, b) => rank(b) - rank(a))[0];
}
