// Seats for the people at this device, other than the profile as which the match is open.

import { request, wordsFor } from "../api/client";
import { partsIn } from "../api/household";
import type { Match } from "../api/types";
import { button } from "../core/buttons";
import { nameInput } from "../core/choices";
import { openDialog } from "../core/dialogs";
import { type Child, html } from "../core/dom";
import { t } from "../core/text";
import { toast } from "../core/toasts";
import { seatName } from "../games/names";
import { namedProfiles } from "../pages/sitters";
import type { Sitter } from "../people/seats";
import { shareDevice } from "../people/shared-matches";
import { peopleTiles } from "../people/tiles";
import type { Context } from "./context";
import { seedFor } from "./dice-trust";

const tell = (error: unknown): false => {
  toast(wordsFor(error));
  return false;
};

/** The holder moves for the seat, and the sitter gets its result. Returns whether it was taken. */
export function takeSeat(match: Match, seat: string, sitter: Sitter, holder: string): Promise<boolean> {
  const body = { seat, ...sitter, seed: seedFor(match) };
  return request("POST", `/site/matches/${match.id}/seats`, holder, body).then(() => true, tell);
}

/** Lets somebody who has a seat give a free one to another person at this device. */
export function companionButton(context: Context, seat: string): Child {
  const { host, you, policy, can_seat_bots } = context.feed.match;
  // A host has had the set-up page for guests.
  const needsProfile = host || policy.rated;
  if (you.length === 0 || (needsProfile && namedProfiles().length < 2)) return undefined;
  const look = can_seat_bots ? "round" : undefined;
  return button({ action: "companion", label: t("seat.companion"), icon: "people", look }, () =>
    askWho(context, seat).catch(tell),
  );
}

async function askWho({ feed, signal }: Context, seat: string): Promise<void> {
  const { id, game, policy } = feed.match;
  const placed = (await partsIn(id)).flatMap((part) => (part.seat || part.invited ? part.profile : []));
  if (signal.aborted || document.querySelector("dialog[open]")) return;
  const give = (sitter: Sitter): void => {
    dialog.close();
    // A rated seat counts for whoever holds it, so the page takes turns between the profiles.
    const own = policy.rated && sitter.token;
    if (own) shareDevice(id);
    void takeSeat(feed.match, seat, sitter, own || feed.token);
  };
  const free = namedProfiles().filter(({ token }) => !placed.includes(token));
  const dialog = openDialog(
    t("setup.who", { seat: seatName(game, seat) }),
    free.length > 0 && peopleTiles(free, give, false),
    policy.rated ? html("p", {}, t("seat.ratedGuest")) : guestForm(give),
  );
}

function guestForm(give: (guest: Sitter) => void): HTMLElement {
  const guest = { name: "" };
  const onsubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    give(guest);
  };
  return html(
    "form",
    { class: "guest-form", onsubmit },
    nameInput("guest-name", t("seat.guestName"), "", (name) => Object.assign(guest, { name })),
    html("button", { class: "button plain", type: "submit", "data-action": "seat-guest" }, t("seat.asGuest")),
  );
}
