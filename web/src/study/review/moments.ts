import { type Child, html, setAttributes } from "../../core/dom";
import { t } from "../../core/text";
import type { Analysis, ForcedGoal } from "./analysis";

export type Go = (number: number) => void;

/** Words that lead to a move. */
export function jump(text: string, number: number, go: Go): HTMLElement {
  return html("button", { type: "button", class: "jump", "data-to": number, onclick: () => go(number) }, text);
}

export function forcedText({ from, goal }: ForcedGoal): string {
  return t("review.forced", { from, goal });
}

/** What each reader is told first. */
export function headlines({ ownHeadlines, nameOf }: Analysis, go: Go): Child[] {
  return ownHeadlines.map(({ seat, kind, move = 0 }) => {
    const text = t("review.headline", { name: nameOf(seat), text: t(`review.headline.${kind}`, { number: move }) });
    return move > 0 ? jump(text, move, go) : text;
  });
}

/** The readers' headlines, and then the goals that could not be stopped. */
export function moments(analysis: Analysis, go: Go): Child {
  const span = (forced: ForcedGoal): HTMLElement => {
    const element = jump(`${forced.from}–${forced.goal}`, forced.from, go);
    setAttributes(element, { "aria-label": forcedText(forced), title: forcedText(forced) });
    return element;
  };
  const spans = analysis.forcedGoals.map(span);
  const items = headlines(analysis, go).map((headline) => html("li", {}, headline));
  if (spans.length > 0) items.push(html("li", {}, html("span", {}, t("review.forcedGoals")), ...spans));
  return items.length > 0 && html("ul", { class: "moments", "aria-label": t("review.moments") }, ...items);
}
