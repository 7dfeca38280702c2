import type { Feed } from "../api/feed";
import { tokens } from "../api/keys";
import type { Match, MatchRequest } from "../api/types";
import { button, linkButton } from "../core/buttons";
import type { Child } from "../core/dom";
import { prefer } from "../core/preferences";
import { t } from "../core/text";
import { BOT_LEVELS, botName } from "../games/names";
import type { Context } from "../match/context";
import { startMatch } from "../pages/plan";
import { setCurrent } from "../people/roster";
import { botFace } from "./faces";
import { unaidedMark } from "./mark";
import { lossesAt, profileAt } from "./rungs";

const LOSSES_BEFORE_ADVICE = 2;

/** Marks a win that counts, if no person among the winners had help. */
export function unaidedNote({ result, facts, players, started }: Match): Child {
  if (!started || !facts || facts.arranged || facts.bot_played) return undefined;
  const people = result?.winners.filter((seat) => players[seat]?.kind === "person") ?? [];
  const helped = [...(facts.hinted ?? []), ...(facts.took_back ?? [])];
  return people.length > 0 && !people.some((seat) => helped.includes(seat)) && unaidedMark();
}

/** The way on after a match against bots, unless that is a plain rematch. */
export function nextStep(context: Context): HTMLElement | undefined {
  const step = stepAfter(context);
  step?.classList.add("next-step");
  return step;
}

function stepAfter({ feed, act }: Context): HTMLElement | undefined {
  const { game, challenge, you, rematch } = feed.match;
  if (!challenge || !you.includes(challenge.seat)) return undefined;
  const { level, won, unaided } = challenge;
  if (won && unaided) return BOT_LEVELS.includes(level + 1) ? against(feed, level + 1, "next") : undefined;
  if (won && !rematch) {
    return button({ action: "rematch", label: t("ladder.again"), icon: "star", look: "primary" }, () => {
      prefer({ danger: false }); // It would count as help from the first turn.
      return act({ action: "rematch" });
    });
  }
  if (lossesAt(feed) < LOSSES_BEFORE_ADVICE) return undefined;
  if (level > 1) return against(feed, level - 1, "easier");
  return linkButton({ action: "lesson", label: t("ladder.lesson"), icon: "bulb", look: "primary" }, `/learn/${game}`);
}

function against(feed: Feed, level: number, action: "next" | "easier"): HTMLElement {
  const { match } = feed;
  const label = t(`ladder.${action}`, { name: botName(match.game, level) });
  const step = button({ action: `${action}-bot`, label, look: "primary" }, () => {
    setCurrent(profileAt(feed) ?? tokens()[0]);
    return startMatch(requestAgainst(match, level));
  });
  step.prepend(botFace(match.game, level) ?? "");
  return step;
}

/** The same rules and seats with other bots. A rating and a timer are not carried over unasked. */
function requestAgainst({ game, options, pitch, seats, players, you }: Match, level: number): MatchRequest {
  const own = (part: "name" | "picture" | "aids"): Record<string, string> =>
    Object.fromEntries(you.flatMap((seat) => (players[seat]?.[part] ? [[seat, players[seat][part]]] : [])));
  return {
    game,
    options,
    pitch,
    players: Object.fromEntries(seats.map((seat) => [seat, you.includes(seat) ? "me" : `bot:${level}`])),
    names: own("name"),
    pictures: own("picture"),
    aids: own("aids"),
  };
}
