// Which of the device's people has each of its seats in a new match.

import { openDialog } from "../core/dialogs";
import { t } from "../core/text";
import { allProfiles, currentProfile, type Profile } from "../people/profiles";
import { setCurrent } from "../people/roster";
import type { Sitter } from "../people/seats";
import { peopleTiles } from "../people/tiles";
import type { Plan } from "./plan";

const GUEST = "";

export const namedProfiles = (): Profile[] => allProfiles().filter(({ name }) => name);

/**
 * The current profile makes the match, so it has a seat unless all are given to guests.
 * A seat for which nobody was chosen goes to the profile with its typed name, or without one to any that is left.
 */
export function sittersOf({ people, names }: Pick<Plan, "people" | "names">, seats: string[]): Record<string, Sitter> {
  const current = currentProfile();
  const profiles = current.name ? namedProfiles() : [];
  const isHere = (token?: string): boolean => profiles.some((profile) => profile.token === token);
  const tokens = seats
    .map((seat) => people[seat])
    .map((token, i, all) => (token === GUEST || (isHere(token) && all.indexOf(token) === i) ? token : undefined));
  const free = tokens.findIndex((token) => token !== GUEST);
  if (!tokens.includes(current.token) && free >= 0) tokens[free] = current.token;
  for (const [i, seat] of seats.entries()) {
    const left = profiles.filter(({ token }) => !tokens.includes(token));
    const typed = names[seat]?.trim();
    const isGuests = typed && !profiles.some(({ name }) => name === typed);
    tokens[i] ??= isGuests ? GUEST : (left.find(({ name }) => name === typed) ?? left[0])?.token;
  }
  return Object.fromEntries(
    seats.map((seat, i) => [seat, profiles.find(({ token }) => token === tokens[i]) ?? { name: names[seat] ?? "" }]),
  );
}

/** A profile that had another seat changes places. If the current one is left without a seat, the first that has one takes over. */
export function giveSeat(plan: Plan, seats: string[], seat: string, token: string): void {
  const before = sittersOf(plan, seats);
  for (const each of seats) {
    const own = before[each]?.token;
    plan.people[each] = each === seat ? token : ((own === token ? before[seat]?.token : own) ?? GUEST);
    if (namedProfiles().some(({ name }) => name === plan.names[each])) plan.names[each] = "";
  }
  const tokens = seats.flatMap((each) => plan.people[each] || []);
  if (tokens[0] && !tokens.includes(currentProfile().token)) setCurrent(tokens[0]);
  plan.chosenBy = currentProfile().token;
}

export function askWhoSits(title: string, now: Sitter, give: (token: string) => void): void {
  const choose = (token: string): void => {
    dialog.close();
    give(token);
  };
  const guest = { label: t("seat.guest"), add: () => choose(GUEST) };
  const dialog = openDialog(
    title,
    peopleTiles(namedProfiles(), ({ token }) => choose(token), guest, now.token),
  );
}
