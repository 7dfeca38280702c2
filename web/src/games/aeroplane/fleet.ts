import { fill, setAttributes, svg } from "../../core/dom";
import type { Point } from "../pointer";
import { ahead, type Layout, placing, ringFieldOf, SIZE } from "./geometry";
import { BASE, FINISH, type PlaneAt, type Position, SEATS, stepText } from "./model";
import { Plane } from "./plane";
import { STAR } from "./plane-art";

const BADGE_RADIUS = 0.4;

/** All the planes of a match, and how they stand when several share a field. */
export class Fleet {
  readonly planes: Plane[];
  private readonly airborne = new Set<Plane>();
  private readonly medals = svg("g");
  private readonly toys = svg("g");
  /** The counts, which go over whatever else is drawn on the planes. */
  readonly badges = svg("g", { class: "aero-overlay" });
  readonly element = svg("g", {}, this.medals, this.toys);

  constructor(
    private readonly layout: Layout,
    planes: PlaneAt[],
  ) {
    this.planes = SEATS.flatMap((seat) =>
      planes.filter((plane) => plane.seat === seat).map((_, hangar) => new Plane(seat, hangar)),
    );
    fill(this.toys, ...this.planes.map((plane) => plane.element));
  }

  /** Returns the planes of one seat on one step. */
  at({ seat, step }: PlaneAt): Plane[] {
    return this.planes.filter((plane) => plane.seat === seat && plane.step === step);
  }

  /** Shows a position. A plane that is already in the right place stays there. */
  show({ planes, perched }: Position): void {
    const spare = new Set(this.planes);
    const take = (candidates: Plane[]): Plane | undefined => candidates.find((plane) => spare.delete(plane));
    for (const { seat, step } of planes.filter((wanted) => !take(this.at(wanted)))) {
      const plane = take(this.planes.filter((each) => each.seat === seat));
      if (plane) plane.step = step;
    }
    const percher = perched && this.at(perched)[0];
    this.airborne.clear();
    if (percher) this.perch(percher);
    else this.arrange();
  }

  /** Leaves a plane to whoever moves it, until the next position is shown. Those that it stood with close ranks. */
  release(plane: Plane): void {
    this.airborne.add(plane);
    this.toys.append(plane.element);
    this.arrange();
  }

  private arrange(): void {
    const stacks = new Map<string, Plane[]>();
    for (const plane of this.planes) {
      setAttributes(plane.element, { "data-plane": stepText(plane.step) });
      if (this.airborne.has(plane)) continue;
      const name = fieldName(plane);
      stacks.set(name, [...(stacks.get(name) ?? []), plane]);
    }
    fill(this.medals);
    fill(this.badges);
    for (const stack of stacks.values()) this.park(stack);
  }

  /** Parks the planes of one field wing over wing, so that each colour in it can be seen. */
  private park(stack: Plane[]): void {
    const [first] = stack as [Plane];
    const spot = this.layout.spot(first, first.hangar);
    const finished = first.step === FINISH;
    const scale = finished ? 0.62 : stack.length > 1 ? 0.92 : 1;
    const gap = Math.min(0.5, 1.1 / stack.length);
    stack.forEach((plane, index) => {
      const place = ahead(spot, spot.heading + 90, (index - (stack.length - 1) / 2) * gap);
      plane.put({ ...place, heading: this.layout.spot(plane, plane.hangar).heading, scale, lift: 0 });
    });
    if (finished) this.medals.append(...stack.map((plane) => this.medal(plane)));
    else if (stack.length > 1) this.badges.append(countBadge(spot, stack.length));
  }

  private perch(plane: Plane): void {
    const spot = this.layout.spot(plane);
    plane.put({ x: spot.x - 0.15, y: spot.y - 0.3, heading: spot.heading, scale: 0.78, lift: 0.5 });
    this.release(plane);
  }

  /** The finish is small, so a plane that is home also earns a medal in its hangar. */
  private medal({ seat, hangar }: Plane): SVGGElement {
    return svg(
      "g",
      { class: "aero-medal", transform: placing(this.layout.spot({ seat, step: BASE }, hangar)) },
      svg("circle", { r: 0.72 }),
      svg("path", { d: STAR, transform: "translate(0 .03) scale(.52)" }),
    );
  }
}

function fieldName(plane: Plane): string {
  if (plane.step === BASE) return `${plane.seat} hangar ${plane.hangar}`;
  return String(ringFieldOf(plane) ?? `${plane.seat} ${plane.step}`);
}

function countBadge(field: Point, count: number): SVGGElement {
  const onBoard = (value: number): number => Math.min(value, SIZE - BADGE_RADIUS / 2);
  return svg(
    "g",
    { class: "aero-count", transform: placing({ x: onBoard(field.x + 0.6), y: onBoard(field.y + 0.55) }) },
    svg("circle", { r: BADGE_RADIUS }),
    // Browsers lay out tiny fonts badly, so the text is large and scaled down.
    svg("text", { y: 11, transform: "scale(.02)" }, String(count)),
  );
}
