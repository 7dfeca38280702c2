import { hasServer, server } from "../api/server";
import type { MatchRequest } from "../api/types";
import { chips, type Question, question } from "../core/choices";
import { type Child, html } from "../core/dom";
import { t } from "../core/text";
import { optionOf } from "../games/options";
import { DAY, spanText, timerText } from "../match/time-spans";
import type { Editing } from "./table-questions";

/** What binds the players of one match. Unlike a plan it is not remembered, so it cannot reach the next unseen. */
export interface Terms {
  pace: "now" | "days";
  rated: boolean;
  turnSeconds?: number;
  public: boolean;
}

export const usualTerms = (): Terms => ({ pace: "now", rated: false, public: false });

type Players = Record<string, string>;

const invites = (players: Players): boolean => Object.values(players).includes("open");

/** Each person of a rated match is at a device of their own. */
const mayRate = (players: Players): boolean =>
  hasServer && Object.values(players).filter((who) => who === "me").length < 2;

export const isRated = ({ rated }: Terms, players: Players): boolean => rated && mayRate(players);

/** The times for a turn that go with these terms, and the one that holds. */
function turnTimes(terms: Terms, players: Players): { offered: number[]; seconds: number } {
  const pick = (offered: number[], usual: number): ReturnType<typeof turnTimes> => ({
    offered,
    seconds: offered.find((seconds) => seconds === terms.turnSeconds) ?? usual,
  });
  const days = terms.pace === "days";
  if (isRated(terms, players)) return days ? pick([DAY, 3 * DAY, 5 * DAY], 3 * DAY) : pick([30, 60, 120, 300], 120);
  return pick(invites(players) && !days ? [0, 15, 30, 60, 120, 300] : [], 0);
}

export function withTerms(request: MatchRequest, terms: Terms): MatchRequest {
  const { players } = request;
  const rated = isRated(terms, players);
  if (!rated && !invites(players)) return request;
  return {
    ...request,
    pace: terms.pace,
    turn_seconds: turnTimes(terms, players).seconds,
    public: terms.public && invites(players),
    ...(rated && { rated, help: false, real_dice: false }),
  };
}

/** Says which other choice does not go with a request's terms. */
export function termsFault({ pace, rated, options = "", pitch, aids = {} }: MatchRequest): string | undefined {
  if (pace === "days" && optionOf(options, "minutes")) return t("terms.fault.minutes");
  if (rated && pitch) return t("terms.fault.pitch");
  return rated && new Set(Object.values(aids)).size > 1 ? t("terms.fault.aids") : undefined;
}

/** Names the terms that are not the usual ones, for the line that stays in view. */
export function termsSummary({ rated, turn_seconds, public: listed }: MatchRequest): string[] {
  return [
    rated && t("terms.rated.on"),
    turn_seconds && timerText(turn_seconds),
    listed && t("setup.audience.public"),
  ].filter((words) => typeof words === "string");
}

function paceQuestion(terms: Terms, editing: Editing): Question<string> {
  return {
    name: "pace",
    label: t("terms.pace"),
    choices: (["now", "days"] as const).map((value) => ({ value, label: t(`terms.pace.${value}`) })),
    chosen: terms.pace,
    choose: editing((pace) => Object.assign(terms, { pace })),
  };
}

/** The one question that every host sees. */
export function invitationQuestion(terms: Terms, players: Players, editing: Editing): Child {
  if (!invites(players)) return undefined;
  const asked = paceQuestion(terms, editing);
  return html(
    "div",
    { class: "pace", role: "radiogroup", "aria-label": asked.label },
    chips(asked),
    html("p", { class: "hint" }, t(isRated(terms, players) ? "terms.timer.hint" : `terms.pace.${terms.pace}.hint`)),
  );
}

/** The questions that are folded away with the options. */
export function termsQuestions(terms: Terms, players: Players, editing: Editing): Child[] {
  const rated = isRated(terms, players);
  const { offered, seconds } = turnTimes(terms, players);
  return [
    mayRate(players) &&
      question({
        name: "rated",
        label: t("terms.rated"),
        hint: t("terms.rated.hint"),
        choices: (["off", "on"] as const).map((value) => ({ value, label: t(`terms.rated.${value}`) })),
        chosen: rated ? "on" : "off",
        choose: editing((value) => Object.assign(terms, { rated: value === "on" })),
      }),
    rated && !invites(players) && question(paceQuestion(terms, editing)),
    offered.length > 0 &&
      question({
        name: "timer",
        label: t("setup.timer"),
        hint: t(rated ? "terms.timer.hint" : "setup.timer.hint"),
        choices: offered.map((each) => ({ value: String(each), label: each ? spanText(each) : t("terms.timer.none") })),
        chosen: String(seconds),
        choose: editing((value) => Object.assign(terms, { turnSeconds: Number(value) })),
      }),
    invites(players) &&
      server.open_tables &&
      question({
        name: "audience",
        label: t("setup.audience"),
        choices: (["private", "public"] as const).map((value) => ({ value, label: t(`setup.audience.${value}`) })),
        chosen: terms.public ? "public" : "private",
        choose: editing((value) => Object.assign(terms, { public: value === "public" })),
      }),
  ];
}
