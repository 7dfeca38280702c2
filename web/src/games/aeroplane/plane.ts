import { setAttributes, svg } from "../../core/dom";
import { placing, type Spot } from "./geometry";
import { BASE, type PlaneAt, type Seat } from "./model";
import { silhouette, toyPlane } from "./plane-art";

export interface Pose extends Spot {
  scale: number;
  /** Height above the board, from 0 to about 1: the plane grows and leaves its shadow behind. */
  lift: number;
}

/** As large as planes can be while two on neighbouring fields are still told apart. */
const DRAWN_SIZE = 0.96;

/** One plane on the board. It keeps its hangar for good, so that the one that is tapped is the one that takes off. */
export class Plane implements PlaneAt {
  readonly element: SVGGElement;
  step = BASE;
  pose: Pose = { x: 0, y: 0, heading: 0, scale: 1, lift: 0 };
  private readonly shadow: SVGGElement;
  private readonly toy: SVGGElement;

  constructor(
    readonly seat: Seat,
    readonly hangar: number,
  ) {
    this.shadow = svg("g", {}, silhouette(seat, "aero-shadow"));
    this.toy = toyPlane(seat);
    this.element = svg("g", { class: "aero-plane", "data-seat": seat }, this.shadow, this.toy);
  }

  /** Changes the given parts of the pose. */
  put(change: Partial<Pose>): void {
    this.pose = { ...this.pose, ...change };
    const { x, y, heading, scale, lift } = this.pose;
    const shade = { x: x + 0.03 + lift * 0.25, y: y + 0.11 + lift * 0.5 };
    setAttributes(this.shadow, { transform: placing(shade, heading, scale * DRAWN_SIZE) });
    setAttributes(this.toy, { transform: placing(this.pose, heading, scale * DRAWN_SIZE * (1 + lift * 0.45)) });
  }

  /** Draws it over all the other planes. */
  raise(): void {
    this.element.parentNode?.append(this.element);
  }
}
