import aeroplane from "../../locales/en/aeroplane.json";
import aeroplaneCoach from "../../locales/en/aeroplane-coach.json";
import football from "../../locales/en/football.json";
import footballCoach from "../../locales/en/football-coach.json";
import pitch from "../../locales/en/pitch.json";
import site from "../../locales/en/site.json";
import study from "../../locales/en/study.json";

const catalogue = { ...site, ...study, ...football, ...footballCoach, ...pitch, ...aeroplane, ...aeroplaneCoach };
const language = "en";
const plurals = new Intl.PluralRules(language);

export type MessageKey = keyof typeof catalogue;
export type Values = Record<string, string | number>;
type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

/** Returns a message with its {placeholders} filled. A message with plural forms goes by `count`. */
export function t(key: MessageKey, values: Values = {}): string {
  const message = catalogue[key] as Message;
  const form = typeof message === "string" ? message : (message[plurals.select(Number(values.count))] ?? message.other);
  return form.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
}

/** As `t`, for a key made from the server's words, which a newer server may have more of. */
export function lookUp(key: string, values: Values = {}): string | undefined {
  return Object.hasOwn(catalogue, key) ? t(key as MessageKey, values) : undefined;
}

export function listOf(items: string[]): string {
  return new Intl.ListFormat(language).format(items);
}

export function timeOf(time: string): string {
  return new Intl.DateTimeFormat(navigator.language, { timeStyle: "short" }).format(new Date(time));
}

const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps a user's words that run from right to left from reordering the sentence around them. */
export function isolate(words: string): string {
  return rightToLeft.test(words) ? `\u2068${words}\u2069` : words;
}

export function dateOf(time: string): string {
  return new Intl.DateTimeFormat(navigator.language, { dateStyle: "medium", timeStyle: "short" }).format(
    new Date(time),
  );
}
