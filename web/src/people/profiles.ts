// The people who play on this device. Screens need only this file, `picture` from pictures.ts, and items.ts.

import type { Item } from "../api/wire.gen";
import { MAX_NAME_LENGTH } from "../core/choices";
import { preferences } from "../core/preferences";
import { randomText } from "../core/random";
import { isolate, t } from "../core/text";
import { announce } from "./changes";
import { itemsOf, putValue } from "./items";
import { valueIn } from "./merge";
import { isPicture, type Picture } from "./pictures";
import { addToRoster, currentTokens, roster, setCurrent } from "./roster";

export { onProfileChange } from "./changes";

/** With this many, their tokens still fit into the cookie. */
export const MAX_PROFILES = 40;
const APPEARANCE = "profile";

export interface Appearance {
  /** Empty, with no picture, until somebody has made the profile theirs. */
  name: string;
  picture?: Picture;
}

export interface Profile extends Appearance {
  /** It tells the profile from the device's others, and never changes. It is a secret, so keep it out of the DOM. */
  token: string;
}

export function appearanceIn(items: Item[]): Appearance {
  const { name, picture } = valueIn<Partial<Appearance>>(items.find((item) => item.name === APPEARANCE)) ?? {};
  if (typeof name !== "string") return { name: "" };
  return { name: [...name].slice(0, MAX_NAME_LENGTH).join(""), picture: isPicture(picture) ? picture : undefined };
}

export const profileOf = (token: string): Profile => ({ token, ...appearanceIn(itemsOf(token)) });

/** There is always one, if only a nameless one. */
export const currentProfile = (): Profile => profileOf(currentTokens()[0]);

export const allProfiles = (): Profile[] => roster().map(([token]) => profileOf(token));

/** What sentences call a profile. */
export const labelOf = ({ name }: Appearance): string => isolate(name) || t("profile.nameless");

/** Makes a profile the current one, and has the page drawn afresh. */
export function switchTo(token: string): void {
  setCurrent(token);
  announce("switched");
}

export function setAppearance(token: string, { name, picture }: Appearance): void {
  putValue(APPEARANCE, { name, picture }, undefined, token);
}

/** Returns the new profile's token. If the current one is nameless, it becomes the new one with all that it has. */
export function createProfile(appearance: Appearance): string {
  const current = currentProfile();
  const token = current.name ? randomText() : current.token;
  addToRoster([token]);
  setAppearance(token, appearance);
  return token;
}

/** The name that a seat is given until another is typed. */
export const ownName = (): string => currentProfile().name || preferences.name;

/** The picture for a guest of an invitation: the current profile's, unless they have typed another name. */
export function pictureFor(name: string): Picture | undefined {
  const current = currentProfile();
  return current.name === name.trim() ? current.picture : undefined;
}
