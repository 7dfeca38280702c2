// The least of a browser that the page's modules need. Import it before them.
import assert from "node:assert/strict";
import access from "../locales/en/access.json";
import aeroplane from "../locales/en/aeroplane.json";
import fault from "../locales/en/fault.json";
import football from "../locales/en/football.json";
import news from "../locales/en/news.json";
import site from "../locales/en/site.json";
import table from "../locales/en/table.json";

export const page = new EventTarget();

/** Notes what it is to read, and is busy with it until `finish`. */
export const voice = {
  heard: [] as string[],
  speaking: undefined as { onend(): void } | undefined,
  getVoices: () => [{ lang: "en-GB" }],
  speak(utterance: { text: string; onend(): void }): void {
    this.heard.push(utterance.text);
    this.speaking = utterance;
  },
  finish(): void {
    const utterance = this.speaking;
    this.speaking = undefined;
    utterance?.onend();
  },
};

Object.defineProperty(globalThis, "navigator", { value: { languages: ["en"] } });
Object.assign(globalThis, {
  messages: { ...access, ...aeroplane, ...fault, ...football, ...news, ...site, ...table },
  document: { documentElement: { lang: "en", dataset: {} } },
  reportError: assert.ifError,
  matchMedia: () => new EventTarget(),
  addEventListener: page.addEventListener.bind(page),
  speechSynthesis: voice,
  SpeechSynthesisUtterance: class {
    constructor(readonly text: string) {}
  },
});
