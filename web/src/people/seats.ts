import type { Match, MatchRequest } from "../api/types";
import { emblemOf } from "../games/index";
import { botFace, outsideBotFace } from "../ladder/faces";
import { isPicture, picture } from "./pictures";
import { currentProfile, type Profile } from "./profiles";

type Face = Pick<Match["players"][string], "kind" | "level" | "picture" | "outside">;

/** The face of a person or a bot, if they have one. */
export function faceOf(game: Match["game"], sitter: Face | undefined): SVGSVGElement | undefined {
  if (sitter?.kind === "bot") return botFace(game, sitter.level ?? 0);
  if (sitter?.outside) return outsideBotFace(game);
  return isPicture(sitter?.picture) ? picture(sitter.picture) : undefined;
}

/** A seat's emblem, with the face of its player. */
export function seatEmblem(
  { game, players }: { game: Match["game"]; players: Record<string, Face> },
  seat: string,
): HTMLElement {
  const emblem = emblemOf(game, seat);
  const face = faceOf(game, players[seat]);
  if (face) emblem.prepend(face);
  return emblem;
}

/** A guest has only a name. */
export type Sitter = Profile | { name: string; token?: undefined; picture?: undefined };

/** The part of a request that says who has this device's seats. */
export function seated(sitters: Record<string, Sitter>): Pick<MatchRequest, "names" | "pictures" | "profiles"> {
  const each = (part: (sitter: Sitter) => string | undefined): Record<string, string> =>
    Object.fromEntries(Object.entries(sitters).map(([seat, sitter]) => [seat, part(sitter) ?? ""]));
  const [first, second] = Object.values(sitters);
  const current = currentProfile();
  // Whoever makes a match has its result, unless it says otherwise. A device without profiles has only names to go by.
  const plain = !current.name || (!second && first?.token === current.token);
  return {
    names: each(({ name }) => name),
    pictures: each(({ picture }) => picture),
    profiles: plain ? undefined : each(({ token }) => token),
  };
}

/** Gives the first of this device's seats to the current profile, and any others to guests. */
export function seatedFirst(players: MatchRequest["players"], name = ""): ReturnType<typeof seated> {
  const current = currentProfile();
  const own = Object.keys(players).filter((seat) => players[seat] === "me");
  return seated(
    Object.fromEntries(own.map((seat, i) => [seat, i > 0 ? { name: "" } : current.name ? current : { name }])),
  );
}
