import "./graph.css";
import type { Grade } from "../../api/types";
import { fill, html, setAttributes, svg } from "../../core/dom";
import { t } from "../../core/text";
import { seatName } from "../../games/names";
import type { Analysis } from "./analysis";
import { graphTitle, tellGraph } from "./speaking";

/** In CSS pixels. */
const DOT_REACH = 8;
const DOT_RADII: Record<Grade, number> = { inaccuracy: 3.25, mistake: 4.25, blunder: 5.75 };

/** Each seat's prospects as a band of its colour, move by move. It is also the slider that goes to a move. */
export class Graph {
  private readonly bands = svg("g");
  private readonly slips = svg("g");
  private readonly cursor = svg("g", { class: "graph-cursor" });
  private readonly caption = html("span", { class: "graph-caption" });
  readonly element: HTMLElement;
  /** The same in words, for a screen reader. */
  readonly summary = html("p", { class: "unseen graph-summary" });
  private readonly width: number;
  /** From the bottom band up. */
  private readonly seats: string[];
  private readonly title: string;
  private shown = 0;

  constructor(
    private readonly analysis: Analysis,
    bottom: string,
    go: (number: number) => void,
  ) {
    const { seats } = analysis.replay.start;
    this.width = Math.max(1, analysis.length);
    this.seats = [...new Set([bottom, ...seats])];
    this.title = graphTitle(analysis);
    const point = (event: PointerEvent): void => {
      if (event.buttons !== 1) return;
      if (event.type === "pointerdown") this.element.setPointerCapture(event.pointerId);
      const number = this.moveAt(event.clientX, event.type === "pointerdown");
      if (number !== this.shown) go(number);
    };
    const middle = seats.length === 2 && svg("path", { class: "graph-middle", d: `M0 50H${this.width}` });
    const picture = { viewBox: `0 0 ${this.width} 100`, preserveAspectRatio: "none" };
    const slider = { role: "slider", tabindex: 0, "aria-valuemin": 0, "aria-valuemax": analysis.length };
    this.element = html(
      "div",
      { class: "graph", ...slider, "aria-label": this.title, onpointerdown: point, onpointermove: point },
      this.caption,
      // The dots are outside the picture that is stretched, so that they stay round.
      svg("svg", { "aria-hidden": "true" }, svg("svg", picture, this.bands, middle, this.cursor), this.slips),
    );
  }

  /** Draws as much as has been judged. */
  draw(): void {
    const { judged } = this.analysis;
    // Each band is drawn from the floor, the highest first.
    const band = (seat: string): SVGElement => {
      const edge = judged.map((_, number) => `L${number} ${this.topOf(seat, number).toFixed(1)}`).join("");
      return svg("path", { class: "graph-band", "data-seat": seat, d: `M0 100${edge}V100Z` });
    };
    const dots = judged.flatMap(({ grade }, number) => {
      const seat = this.analysis.move(number)?.seat ?? "";
      const edge = seat === this.seats.at(-1) ? (this.seats.at(-2) ?? seat) : seat;
      if (!grade) return [];
      const [cx, cy] = [(100 * number) / this.width, Math.max(8, Math.min(92, this.topOf(edge, number)))];
      return svg("circle", {
        class: "graph-slip",
        "data-grade": grade,
        cx: `${cx}%`,
        cy: `${cy}%`,
        r: DOT_RADII[grade],
      });
    });
    fill(this.bands, ...this.seats.toReversed().map(band));
    fill(this.slips, ...dots);
    this.summary.textContent = tellGraph(this.analysis);
    this.point(this.shown);
  }

  point(number: number): void {
    const { judged, length, replay } = this.analysis;
    this.shown = number;
    const d = `M${number} 0V100`;
    fill(this.cursor, svg("path", { d }), svg("path", { d }));
    const outlook = judged[number]?.outlook;
    const [leader = ""] = this.seats.toSorted((a, b) => (outlook?.[b] ?? 0) - (outlook?.[a] ?? 0));
    const values = { title: this.title, seat: seatName(replay.start.game, leader) };
    const lead = outlook && t("review.graph.lead", { ...values, percent: Math.round(100 * (outlook[leader] ?? 0)) });
    this.caption.textContent = lead ?? this.title;
    const place = t("review.moveOf", { number, all: length });
    setAttributes(this.element, { "aria-valuenow": number, "aria-valuetext": lead ? `${place}, ${lead}` : place });
  }

  /** Partners share one chance, so the outlooks are scaled to fill the height. */
  private topOf(seat: string, number: number): number {
    const outlook = this.analysis.judged[number]?.outlook ?? {};
    const sum = (seats: string[]): number => seats.reduce((total, each) => total + (outlook[each] ?? 0), 0);
    return 100 - (100 * sum(this.seats.slice(0, this.seats.indexOf(seat) + 1))) / (sum(this.seats) || 1);
  }

  /** A finger is many moves wide, so a tap near a dot means that dot. */
  private moveAt(x: number, tapped: boolean): number {
    const { left, width } = this.element.getBoundingClientRect();
    const movesPerPixel = this.width / width;
    const at = Math.max(0, Math.min(this.analysis.length, (x - left) * movesPerPixel));
    const away = (number: number): number => Math.abs(number - at);
    const slips = [this.analysis.slipFrom(at - 0.01, 1), this.analysis.slipFrom(at, -1)].flatMap((slip) => slip ?? []);
    const [nearest] = slips.filter((slip) => away(slip) < DOT_REACH * movesPerPixel).sort((a, b) => away(a) - away(b));
    return (tapped && nearest) || Math.round(at);
  }
}
