import type { MatchEvent } from "../../api/types";
import { fill, setAttributes, svg } from "../../core/dom";
import { dieFace } from "../die-art";
import { drawAirfield } from "./airfield";
import { Fleet } from "./fleet";
import { Layout, placing, SIZE } from "./geometry";
import type { Position, Seat } from "./model";
import type { Plan } from "./plan";
import { drawTrail } from "./trails";

const MARGIN = 0.25;
const EXTENT = SIZE + 2 * MARGIN;

/** The drawing in layers, which the live board, the still pictures and the diagrams share. */
export class Stage {
  readonly element: SVGSVGElement;
  readonly layout: Layout;
  readonly fleet: Fleet;
  readonly halos = svg("g", { class: "aero-overlay" });
  readonly advice = svg("g", { class: "aero-overlay" });
  readonly danger = svg("g", { class: "aero-overlay" });
  readonly effects = svg("g", { class: "aero-overlay" });
  private readonly turn = svg("g", { class: "aero-overlay" });
  private readonly roll = svg("g", { class: "aero-overlay" });
  private readonly trail = svg("g", { class: "aero-overlay" });
  private readonly routes = svg("g", { class: "aero-overlay" });
  private readonly markers = svg("g");

  constructor(bottom: Seat, position: Position) {
    this.layout = new Layout(bottom);
    this.fleet = new Fleet(this.layout, position.planes);
    this.fleet.show(position);
    this.element = svg(
      "svg",
      { class: "aero", viewBox: `${-MARGIN} ${-MARGIN} ${EXTENT} ${EXTENT}` },
      svg("rect", { class: "aero-sky", x: -MARGIN, y: -MARGIN, width: EXTENT, height: EXTENT, rx: 0.75 }),
      drawAirfield(this.layout, position.planes),
      this.turn,
      this.trail,
      this.halos,
      this.routes,
      this.advice,
      this.fleet.element,
      this.roll,
      this.markers,
      this.fleet.badges,
      this.danger,
      this.effects,
    );
  }

  /** Frames the board in a seat's colour, and lights its base. */
  markTurn(seat: Seat | undefined): void {
    if (this.turn.dataset.seat === seat) return;
    setAttributes(this.turn, { "data-seat": seat });
    fill(this.turn);
    if (!seat) return;
    const { x, y } = this.layout.base(seat);
    const base = { x: x - 1.97, y: y - 1.97, width: 3.94, height: 3.94, rx: 0.52 };
    const frame = { x: -MARGIN / 2, y: -MARGIN / 2, width: SIZE + MARGIN, height: SIZE + MARGIN, rx: 0.63 };
    this.turn.append(
      svg("rect", { class: "aero-frame", ...frame, "stroke-width": MARGIN }),
      svg("rect", { class: "aero-apron", ...base }),
      svg("rect", { class: "aero-lights", ...base, pathLength: 24 }),
    );
  }

  /** Leaves the latest roll in the base of the seat that threw it, where it outlasts the big die's turn. */
  markRoll(seat: Seat | undefined, roll: number | undefined): void {
    fill(this.roll, seat && roll !== undefined && dieFace(roll, placing(this.layout.base(seat), 0, 0.42)));
  }

  /** Leaves the traces of these moves, and of no others. */
  markTrails(moves: MatchEvent[]): void {
    fill(this.trail, ...moves.map((move) => drawTrail(this.layout, move)));
  }

  showPlans(plans: Plan[]): void {
    // The longer route goes underneath, so that it does not cross out the nearer target.
    const longestFirst = plans.toSorted((a, b) => b.choice.move.length - a.choice.move.length);
    fill(this.routes, ...longestFirst.map((plan) => plan.route));
    this.trail.classList.toggle("aero-faded", plans.length > 0);
    fill(this.markers, ...plans.map((plan) => plan.marker));
  }
}
