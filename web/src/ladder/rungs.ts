// How far a profile has come against the bots. It is kept in items, so it works offline and outlasts the matches.

import type { Feed } from "../api/feed";
import type { GameName, PastMatch } from "../api/types";
import { putValue, valuesUnder } from "../people/items";
import { roster } from "../people/roster";

export type Rung = "none" | "beaten" | "unaided";

/** The run of losses to one bot that the latest match belongs to. */
interface Run {
  match: string;
  level: number;
  losses: number;
}

export function rungOf(game: GameName, level: number): Rung {
  const rung = valuesUnder(`ladder.${game}/`)[level];
  return rung === "beaten" || rung === "unaided" ? rung : "none";
}

/** The better win has the higher revision, so no device can take it back. */
function noteWin(game: GameName, level: number, unaided = false, token?: string): void {
  putValue(`ladder.${game}/${level}`, unaided ? "unaided" : "beaten", unaided ? 2 : 1, token);
}

/** Takes in the current profile's wins from its history, which has those whose end was never shown. */
export function noteWins(matches: PastMatch[]): void {
  const wins = new Map(matches.map((match) => [`${match.game} ${match.beaten} ${match.unaided}`, match]));
  for (const { game, beaten, unaided } of wins.values()) if (beaten) noteWin(game, beaten, unaided);
}

/** The match may have been opened for another profile than the current one. */
export const profileAt = (feed: Feed): string | undefined =>
  roster().find((tokens) => tokens.includes(feed.token))?.[0];

const runAt = (feed: Feed): Run | undefined => valuesUnder<Run>("losses.", profileAt(feed))[feed.match.game];

export function noteResult(feed: Feed): void {
  const { id, game, challenge, you, result } = feed.match;
  const [token, before] = [profileAt(feed), challenge && runAt(feed)];
  if (!challenge || !token || !you.includes(challenge.seat) || before?.match === id) return;
  const { level, won, unaided } = challenge;
  if (won) noteWin(game, level, unaided, token);
  const earlier = before?.level === level ? Number(before.losses) : 0;
  const run: Run = { match: id, level, losses: !won && result?.winners.length ? earlier + 1 : 0 };
  // With its end as the revision, an old match that is opened again changes nothing.
  putValue(`losses.${game}`, run, Date.parse(feed.events.find((event) => event.result)?.at ?? "") || 1, token);
}

/** How many times in a row the bot has now won, if this is the profile's latest match against bots. */
export function lossesAt(feed: Feed): number {
  const run = runAt(feed);
  return run?.match === feed.match.id ? run.losses : 0;
}
