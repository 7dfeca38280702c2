import { html } from "../../core/dom";
import { t } from "../../core/text";
import { games } from "../../games/index";
import type { Saying } from "../note";
import { gradeSign, verdict } from "../verdict";
import type { Analysis } from "./analysis";

/** What there is to say at a move: what it did, the coach's verdict, the record's comment, the result. */
export function telling(analysis: Analysis, number: number): Saying {
  const { game } = analysis.replay.start;
  const { outcome, nameOf } = analysis;
  const move = analysis.move(number);
  if (!move) return { title: outcome, text: analysis.length > 0 ? t("review.howTo") : t("match.noMoves") };

  const judged = analysis.judged[number];
  const remark = games[game].remark(move);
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
    verdict(game, judged) || (remark && html("p", {}, remark)),
    move.comment && html("p", { class: "comment", dir: "auto" }, move.comment),
    number === analysis.length && html("p", {}, html("b", {}, outcome)),
  );
  return { title, text, seat: move.seat };
}
