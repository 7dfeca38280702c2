import type { Match, MatchRequest } from "../api/types";
import { emblemOf } from "../games/index";
import { isPicture, picture } from "./pictures";
import { currentProfile, pictureFor } from "./profiles";

/** A seat's emblem, with the face of its person if they have one. */
export function seatEmblem({ game, players }: Pick<Match, "game" | "players">, seat: string): HTMLElement {
  const emblem = emblemOf(game, seat);
  const face = players[seat]?.picture;
  if (isPicture(face)) emblem.prepend(picture(face));
  return emblem;
}

/** Gives the device's only person the current profile's name if they have none, and each name its picture. */
export function withProfiles(wanted: MatchRequest): MatchRequest {
  const own = Object.keys(wanted.players).filter((seat) => wanted.players[seat] === "me");
  const nameOn = (seat: string): string => wanted.names?.[seat] || (own.length === 1 ? currentProfile().name : "");
  return {
    ...wanted,
    names: Object.fromEntries(own.map((seat) => [seat, nameOn(seat)])),
    pictures: Object.fromEntries(own.map((seat) => [seat, pictureFor(nameOn(seat)) ?? ""])),
  };
}
