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
  const resigned = seats.filter((seat) => players[seat]?.resigned && !late.includes(seat));
  return sentences(
    about("result.resigned", resigned),
    about("result.timeout", late),
    result?.reason === "time" && t("result.time"),
    result?.reason === "agreed" && t("result.agreed"),
    about("result.botPlayed", facts?.bot_played),
    policy.rated && !facts?.rated && t("result.void"),
  );
}
