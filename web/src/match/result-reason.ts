import { sentences } from "../access/words";
import type { Match } from "../api/types";
import { listOf, type MessageKey, t } from "../core/text";
import { playerName } from "../games/names";

/** Says how a match came to its result, unless it was simply played out. */
export function resultReason(match: Match): string {
  const { seats, players, result, policy, facts } = match;
  const about = (key: MessageKey, named: string[] = []): string | false =>
    named.length > 0 && t(key, { count: named.length, names: listOf(named.map((seat) => playerName(match, seat))) });
  const late = seats.filter((seat) => players[seat]?.timed_out);
  const absent = seats.filter((seat) => players[seat]?.absent);
  const resigned = seats.filter(
    (seat) => players[seat]?.resigned && !players[seat].forfeit && !late.includes(seat) && !absent.includes(seat),
  );
  return sentences(
    ...seats.map((seat) => forfeitText(match, seat)),
    about("result.resigned", resigned),
    about("result.timeout", late),
    about("result.absent", absent),
    result?.reason === "bell" && t(match.game === "football" ? "result.bell.football" : "result.bell.aeroplane"),
    result?.reason === "entered" && t("result.entered"),
    result?.reason === "time" && t("result.time"),
    result?.reason === "agreed" && t("result.agreed"),
    about("result.botPlayed", facts?.bot_played),
    policy.rated && !facts?.rated && t("result.void"),
  );
}

/** Says what an outside bot did wrong, if it resigned for that. */
export function forfeitText(match: Match, seat: string): string | undefined {
  const forfeit = match.players[seat]?.forfeit;
  return forfeit && t(`outside.forfeit.${forfeit}`, { name: playerName(match, seat) });
}

/** Says why a seat that counts as resigned is out. */
export function whyOut(player: Match["players"][string] | undefined): string {
  return t(player?.absent ? "player.forfeited" : player?.timed_out ? "player.timedOut" : "player.resigned");
}
