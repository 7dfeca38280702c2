import { html } from "../../core/dom";
import { t } from "../../core/text";
import { games } from "../../games/index";
import type { Saying } from "../note";
import { gradeSign, verdict } from "../verdict";
import type { Analysis } from "./analysis";
import { forcedText, type Go, headlines, jump } from "./moments";

/** Says that a move is a reader's worst, if it is. */
export function worstText({ ownHeadlines, you }: Analysis, number: number): string | undefined {
  const worst = ownHeadlines.find(({ kind, move }) => kind === "worst" && move === number);
  return worst && (you.length === 1 ? t("review.yourWorst") : t("review.theirWorst"));
}

/** Says what a move has to do with a goal that could not be stopped. */
export function forcingText({ forcedGoals, judged }: Analysis, number: number): string | undefined {
  const forced = forcedGoals.find(({ from, goal }) => number === from || number === goal);
  if (forced) return forcedText(forced);
  return judged[number]?.hopeless ? t("review.hopeless") : undefined;
}

function opening(analysis: Analysis, go: Go): Saying {
  const [headline] = headlines(analysis, go);
  if (analysis.length === 0) return { title: analysis.outcome, text: t("match.noMoves") };
  return { title: analysis.outcome, text: html("div", {}, headline && html("p", {}, headline), t("review.howTo")) };
}

/** What there is to say at a move: what it did, the coach's verdict, the record's comment, the result. */
export function telling(analysis: Analysis, number: number, go: Go): Saying {
  const { game } = analysis.replay.start;
  const { outcome, nameOf } = analysis;
  const move = analysis.move(number);
  if (!move) return opening(analysis, go);

  const judged = analysis.judged[number];
  const remark = games[game].remark(move);
  const forcing = forcingText(analysis, number);
  const title = html(
    "span",
    { class: "move-title" },
    html("small", {}, `${number}.`),
    html("bdi", {}, nameOf(move.seat ?? "")),
    html("code", {}, move.move),
    judged?.grade && gradeSign(judged.grade),
  );
  const text = html(
    "div",
    {},
    verdict(game, judged, worstText(analysis, number)) || (remark && !forcing && html("p", {}, remark)),
    forcing && html("p", {}, judged?.forced_from ? jump(forcing, judged.forced_from, go) : forcing),
    move.comment && html("p", { class: "comment", dir: "auto" }, move.comment),
    number === analysis.length && html("p", {}, html("b", {}, outcome)),
  );
  return { title, text, seat: move.seat };
}
