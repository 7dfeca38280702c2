import "./moves.css";
import { html, setAttributes } from "../../core/dom";
import { t } from "../../core/text";
import { emblemOf, games } from "../../games/index";
import { seatName } from "../../games/names";
import { gradeSign } from "../verdict";
import type { Analysis } from "./analysis";

/** The moves as buttons. Only the one that is shown is a stop for the Tab key; the arrow keys reach the others. */
export class MoveButtons {
  readonly element: HTMLElement;
  private readonly buttons: HTMLElement[];
  private current: HTMLElement | undefined;

  constructor(
    private readonly analysis: Analysis,
    go: (number: number) => void,
  ) {
    const { start, moves } = analysis.replay;
    this.buttons = moves.map((move) => {
      const seat = move.seat ?? "";
      const emblem = emblemOf(start.game, seat);
      setAttributes(emblem, { role: "img", "aria-label": seatName(start.game, seat) });
      return html(
        "button",
        { type: "button", tabindex: -1, "data-number": move.seq, onclick: () => go(move.seq) },
        html("small", {}, String(move.seq)),
        emblem,
        html("code", {}, move.move),
        html("small", {}, games[start.game].remark(move)),
      );
    });
    const rows = this.buttons.map((button) => html("li", {}, button));
    this.element = html("ol", { class: "move-buttons", "aria-label": t("match.moves") }, ...rows);
    // A list that is out of sight cannot scroll, so it catches up when it appears.
    new ResizeObserver(() => this.current?.scrollIntoView({ block: "nearest" })).observe(this.element);
  }

  grade(number: number): void {
    const [grade, button] = [this.analysis.judged[number]?.grade, this.buttons[number - 1]];
    if (grade && !button?.querySelector(".grade-sign")) button?.querySelector("code")?.after(gradeSign(grade));
  }

  point(number: number): void {
    const hadFocus = document.activeElement === this.current;
    if (this.current) setAttributes(this.current, { "aria-current": false, tabindex: -1 });
    this.current = this.buttons[Math.max(0, number - 1)];
    if (!this.current) return;
    setAttributes(this.current, { "aria-current": number > 0 && "step", tabindex: 0 });
    this.current.scrollIntoView({ block: "nearest" });
    if (hadFocus) this.current.focus();
  }
}
