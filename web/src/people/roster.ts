// The tokens of this device's profiles. What is stored here is promised.

import { randomText } from "../core/random";
import { recall, recallInTab, remember, rememberInTab } from "../core/storage";
import { announce } from "./changes";

const VERSION = 1;

/** A profile's own token, and any that it has adopted. Those can be given up again, unlike a link. */
export type Tokens = [own: string, ...adopted: string[]];
export type Roster = [Tokens, ...Tokens[]];

interface Stored {
  version: number;
  /** The first profile is stored apart, as `tokens`, which is where it was before there were others. */
  others: Tokens[];
  /** The own token of the profile that a new tab begins with. */
  current: string;
  /** The own tokens of removed profiles, until the cookie has lost them too. */
  dropped: string[];
}

// What is damaged is passed over, since no page could be shown with it.
const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const textsIn = (value: unknown): string[] =>
  listIn(value).filter((text): text is string => typeof text === "string" && text !== "");
const firstTokens = (): string[] => textsIn(recall("tokens", []));

function stored(): Stored {
  const found = { version: VERSION, current: "", ...recall<Partial<Stored>>("profiles", {}) };
  const others = listIn(found.others)
    .map(textsIn)
    .filter((tokens): tokens is Tokens => tokens.length > 0);
  return { ...found, others, dropped: textsIn(found.dropped) };
}

const store = (change: Partial<Stored>): boolean => remember("profiles", { ...stored(), ...change });

export const isToken = (text: unknown): text is string => typeof text === "string" && /^[\w-]{22,128}$/.test(text);

/** False on a first visit, and where the browser has lost or refused what was stored. */
export const hasRoster = (): boolean => firstTokens().length > 0;

/** A device always has a profile, so this may make one. */
export function roster(): Roster {
  const [own, ...adopted] = firstTokens();
  if (own) return [[own, ...adopted], ...stored().others];
  const first: Tokens = [randomText()];
  remember("tokens", first);
  return [first, ...stored().others];
}

/** Returns whether the list will outlast the page. */
export function saveRoster([first = [randomText()], ...others]: Tokens[]): boolean {
  return [remember("tokens", first), store({ others })].every(Boolean);
}

function changeRoster(profiles: Tokens[]): void {
  saveRoster(profiles);
  announce("roster");
}

export const tokensOf = (token: string | undefined): Tokens | undefined => roster().find(([own]) => own === token);

/** Each tab keeps its profile, so that a switch in another gives away no lesson in hand. */
let current = recallInTab("profile", stored().current);

/** Empty until a profile has been chosen. It may have left the device since. */
export const chosenToken = (): string => current;

export const currentTokens = (): Tokens => tokensOf(current) ?? roster()[0];

export function setCurrent(token: string): void {
  current = token;
  rememberInTab("profile", token);
  store({ current });
}

export function setAdopted(token: string, adopted: string[]): void {
  changeRoster(roster().map((tokens) => (tokens[0] === token ? [token, ...new Set(adopted)] : tokens)));
}

export function addToRoster(tokens: Tokens): void {
  if (tokensOf(tokens[0])) return;
  forgetDropped([tokens[0]]);
  changeRoster([...roster(), tokens]);
}

export function dropFromRoster(token: string): void {
  store({ dropped: [...droppedTokens(), token] });
  changeRoster(roster().filter(([own]) => own !== token));
}

export const droppedTokens = (): string[] => stored().dropped;

export function forgetDropped(tokens: string[]): void {
  store({ dropped: droppedTokens().filter((token) => !tokens.includes(token)) });
}
