import type access from "../../locales/en/access.json";
import type aeroplane from "../../locales/en/aeroplane.json";
import type aeroplaneCoach from "../../locales/en/aeroplane-coach.json";
import type anyone from "../../locales/en/anyone.json";
import type consent from "../../locales/en/consent.json";
import type device from "../../locales/en/device.json";
import type fault from "../../locales/en/fault.json";
import type football from "../../locales/en/football.json";
import type footballAids from "../../locales/en/football-aids.json";
import type footballCoach from "../../locales/en/football-coach.json";
import type inbox from "../../locales/en/inbox.json";
import type invitations from "../../locales/en/invitations.json";
import type news from "../../locales/en/news.json";
import type notices from "../../locales/en/notices.json";
import type outside from "../../locales/en/outside.json";
import type password from "../../locales/en/password.json";
import type people from "../../locales/en/people.json";
import type pitch from "../../locales/en/pitch.json";
import type progress from "../../locales/en/progress.json";
import type results from "../../locales/en/results.json";
import type site from "../../locales/en/site.json";
import type study from "../../locales/en/study.json";
import type table from "../../locales/en/table.json";
import type terms from "../../locales/en/terms.json";
import type tournament from "../../locales/en/tournament.json";
import type tournamentRules from "../../locales/en/tournament-rules.json";
import type tournamentWall from "../../locales/en/tournament-wall.json";

/** English gives the keys their type. It is not in the bundle. */
export type MessageKey =
  | keyof typeof site
  | keyof typeof access
  | keyof typeof anyone
  | keyof typeof consent
  | keyof typeof device
  | keyof typeof fault
  | keyof typeof study
  | keyof typeof table
  | keyof typeof terms
  | keyof typeof tournament
  | keyof typeof football
  | keyof typeof footballAids
  | keyof typeof footballCoach
  | keyof typeof inbox
  | keyof typeof invitations
  | keyof typeof notices
  | keyof typeof outside
  | keyof typeof password
  | keyof typeof people
  | keyof typeof news
  | keyof typeof pitch
  | keyof typeof tournamentRules
  | keyof typeof tournamentWall
  | keyof typeof results
  | keyof typeof progress
  | keyof typeof aeroplane
  | keyof typeof aeroplaneCoach;
export type Values = Record<string, string | number>;
type Message = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

/** The chosen language's messages, from a script that the page runs before this one. */
declare const messages: Record<MessageKey, Message>;

export const language = document.documentElement.lang;
const baseOf = (tag: string): string | undefined => tag.split("-")[0];
/** The browser's own region, if it has one for this language, says how dates and numbers look. */
const locale = navigator.languages.find(isRegional) ?? language;
const plurals = new Intl.PluralRules(language);
const numbers = new Intl.NumberFormat(locale, { useGrouping: "min2" });

function isRegional(tag: string): boolean {
  return baseOf(tag) === baseOf(language) && /^[a-z]+-[A-Z]{2}$/.test(tag);
}

/** Returns a message with its {placeholders} filled. A message with plural forms selects one by `count`. */
export function t(key: MessageKey, values: Values = {}): string {
  const message = messages[key];
  const form = typeof message === "string" ? message : (message[plurals.select(Number(values.count))] ?? message.other);
  return form.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = values[name] ?? placeholder;
    return typeof value === "number" ? numbers.format(value) : value;
  });
}

/** As `t`, for a key made from the server's words, which a newer server may have more of. */
export function lookUp(key: string, values: Values = {}): string | undefined {
  return Object.hasOwn(messages, key) ? t(key as MessageKey, values) : undefined;
}

export const numberOf = (value: number): string => numbers.format(value);

export function listOf(items: string[]): string {
  return new Intl.ListFormat(language).format(items);
}

export function timeOf(time: string): string {
  return new Intl.DateTimeFormat(locale, { timeStyle: "short" }).format(new Date(time));
}

const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps a user's words that run from right to left from reordering the sentence around them. */
export function isolate(words: string): string {
  return rightToLeft.test(words) ? `\u2068${words}\u2069` : words;
}

export function dateOf(time: string): string {
  return new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" }).format(new Date(time));
}

export function fullDateOf(time: string): string {
  return new Intl.DateTimeFormat(locale, { dateStyle: "long" }).format(new Date(time));
}

export function dayOf(time: string): string {
  return new Intl.DateTimeFormat(locale, { day: "numeric", month: "long" }).format(new Date(time));
}
