import "./verdict.css";
import { sentences } from "../access/words";
import type { GameName, Grade, Judged, Spot } from "../api/types";
import { type Child, html } from "../core/dom";
import { t } from "../core/text";
import { games } from "../games/index";
import { reasonText } from "../games/names";

/** Chess's signs, so that a grade is not told by colour alone. */
const signs: Record<Grade, string> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

export const GRADES = Object.keys(signs) as Grade[];

export function gradeSign(grade: Grade): HTMLElement {
  const name = t(`review.grade.${grade}`);
  return html(
    "span",
    { class: "grade-sign", "data-grade": grade, role: "img", "aria-label": name, title: name },
    signs[grade],
  );
}

/** Says what was wrong with a move, and what was better. A sound move needs no words. */
export function verdict(game: GameName, judged: Judged | undefined, lead?: string): Child {
  if (!judged?.grade || !judged.better) return undefined;
  const { grade, better } = judged;
  return html(
    "p",
    { "data-grade": grade },
    lead && `${lead} `,
    html("b", {}, t("review.verdict", { grade: t(`review.grade.${grade}`) })),
    ` ${reasonText(game, better.reason)} `,
    html("span", { class: "better" }, t("review.better", { move: better.move })),
  );
}

/** The verdict for a screen reader, with the better move in words. */
export function tellVerdict(judged: Judged | undefined, before: Spot): string {
  if (!judged?.grade || !judged.better) return "";
  const { grade, better } = judged;
  return sentences(
    t("review.verdict", { grade: t(`review.grade.${grade}`) }),
    reasonText(before.game, better.reason),
    t("access.better", { what: games[before.game].speech.move({ ...better, seat: before.turn ?? "" }, before) }),
  );
}
