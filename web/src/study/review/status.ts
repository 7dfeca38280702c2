import { button } from "../../core/buttons";
import { html, refiller } from "../../core/dom";
import { t } from "../../core/text";
import type { Analysis } from "./analysis";

/** How far the coach has come, or why it stopped. It lies over the graph, and is gone once that is whole. */
export class Status {
  readonly element = html("div", { class: "review-status" });
  private readonly refill = refiller(this.element);
  private readonly bar = html("progress", { "aria-label": t("review.thinking") });

  constructor(
    private readonly analysis: Analysis,
    private readonly retry: () => void,
  ) {}

  draw(): void {
    const { judged, length, totals, failure } = this.analysis;
    this.element.hidden = Boolean(totals);
    Object.assign(this.bar, { max: length + 1, value: judged.length });
    this.refill([failure], () =>
      failure
        ? [html("p", { role: "alert" }, failure), button({ action: "retry", label: t("study.retry") }, this.retry)]
        : [html("span", {}, t("review.thinking")), this.bar],
    );
  }
}
