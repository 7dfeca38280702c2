// The board is 17 by 17 units, y down. Only the quarter at the bottom left is spelt out; the rest is that, turned.

import type { Point } from "../pointer";
import { BASE, FINISH, LAST_RING_STEP, type PlaneAt, SEATS, type Seat, START } from "./model";

export const SIZE = 17;
const CENTRE: Point = { x: SIZE / 2, y: SIZE / 2 };
export const RING_FIELDS = 52;
const QUARTER_FIELDS = RING_FIELDS / 4;

/** A place, and the way a plane points there: in degrees, clockwise from up. */
export interface Spot extends Point {
  heading: number;
}

export interface Field {
  corners: Point[];
  spot: Spot;
}

type Pair = [x: number, y: number];

function field(corners: Pair[], [x, y]: Pair, heading: number): Field {
  return { corners: corners.map(([x, y]) => ({ x, y })), spot: { x, y, heading } };
}

function rectangle(x: number, y: number, width: number, height: number, heading: number): Field {
  const [right, bottom] = [x + width, y + height];
  return field(
    [
      [x, y],
      [right, y],
      [right, bottom],
      [x, bottom],
    ],
    [x + width / 2, y + height / 2],
    heading,
  );
}

/** Half of a square of 2 by 2, given by its right angle and the directions in which its short sides run. */
function triangle(x: number, y: number, across: 1 | -1, down: 1 | -1, heading: number): Field {
  const inradius = 2 - Math.SQRT2;
  return field(
    [
      [x, y],
      [x + 2 * across, y],
      [x, y + 2 * down],
    ],
    [x + inradius * across, y + inradius * down],
    heading,
  );
}

const startField = triangle(4, 17, 1, -1, 45);
const finishField = field(
  [
    [7, 10],
    [10, 10],
    [CENTRE.x, CENTRE.y],
  ],
  [8.5, 9.42],
  0,
);
const quarterOfRing: Field[] = [
  triangle(6, 15, -1, 1, 0),
  rectangle(4, 14, 2, 1, 0),
  rectangle(4, 13, 2, 1, 0),
  triangle(6, 13, -1, -1, -45),
  triangle(4, 11, 1, 1, -90),
  rectangle(3, 11, 1, 2, -90),
  rectangle(2, 11, 1, 2, -90),
  triangle(2, 11, -1, 1, 0),
  ...[10, 9, 8, 7, 6].map((y) => rectangle(0, y, 2, 1, 0)),
];

const BASE_CENTRE: Point = { x: 2, y: 15 };
const HANGAR_OFFSET = 0.94;
/** The first two face each other, so that a base with two planes looks even. */
const hangarCorners: Pair[] = [
  [1, 1],
  [-1, -1],
  [1, -1],
  [-1, 1],
];

function turnPoint(point: Point, quarters: number): Point {
  return quarters === 0 ? point : turnPoint({ x: SIZE - point.y, y: point.x }, quarters - 1);
}

function turnSpot(spot: Spot, quarters: number): Spot {
  return { ...turnPoint(spot, quarters), heading: spot.heading + 90 * quarters };
}

function turnField({ corners, spot }: Field, quarters: number): Field {
  return { corners: corners.map((corner) => turnPoint(corner, quarters)), spot: turnSpot(spot, quarters) };
}

/** Returns the ring field that a plane stands on, if it is on the ring. */
export function ringFieldOf({ seat, step }: PlaneAt): number | undefined {
  if (step <= START || step > LAST_RING_STEP) return undefined;
  return (QUARTER_FIELDS * SEATS.indexOf(seat) + step - 1) % RING_FIELDS;
}

/** The colours take turns round the ring, so that each seat's step 2 is its own. */
export function colourOf(ringField: number): Seat {
  return SEATS[(ringField + 3) % 4] as Seat;
}

export function headingTo(from: Point, to: Point): number {
  return (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
}

/** Returns the place that lies a distance away in a heading. */
export function ahead(from: Point, heading: number, length: number): Point {
  const radians = (heading * Math.PI) / 180;
  return { x: from.x + Math.sin(radians) * length, y: from.y - Math.cos(radians) * length };
}

/** Returns the SVG transform that carries a drawing from the origin to a place. */
export function placing({ x, y }: Point, heading = 0, scale = 1): string {
  return `translate(${x.toFixed(3)} ${y.toFixed(3)}) rotate(${heading.toFixed(1)}) scale(${scale.toFixed(4)})`;
}

/** Where everything is, when one seat's base is at the bottom left. */
export class Layout {
  constructor(private readonly bottom: Seat) {}

  ringField(index: number): Field {
    const quarter = SEATS[Math.floor(index / QUARTER_FIELDS)] as Seat;
    return turnField(quarterOfRing[index % QUARTER_FIELDS] as Field, this.quarters(quarter));
  }

  /** The start spot, a field of the home column or the finish. */
  privateField({ seat, step }: PlaneAt): Field {
    const homeField = rectangle(8, 15 - (step - LAST_RING_STEP), 1, 1, 0);
    return turnField(step === START ? startField : step === FINISH ? finishField : homeField, this.quarters(seat));
  }

  base(seat: Seat): Point {
    return this.seenBy(seat, BASE_CENTRE);
  }

  /** Where a plane stands. In the base, each has a hangar of its own. */
  spot(plane: PlaneAt, hangar = 0): Spot {
    if (plane.step === BASE) return this.hangar(plane.seat, hangar);
    const index = ringFieldOf(plane);
    if (index === undefined) return this.privateField(plane).spot;
    const { spot } = this.ringField(index);
    return plane.step === LAST_RING_STEP ? { ...spot, heading: headingTo(spot, CENTRE) } : spot;
  }

  /** Carries a place in the bottom left quarter to a seat's quarter. */
  seenBy(seat: Seat, point: Point): Point {
    return turnPoint(point, this.quarters(seat));
  }

  private hangar(seat: Seat, hangar: number): Spot {
    const [across, down] = hangarCorners[hangar] as Pair;
    const spot = { x: BASE_CENTRE.x + across * HANGAR_OFFSET, y: BASE_CENTRE.y + down * HANGAR_OFFSET, heading: 45 };
    return turnSpot(spot, this.quarters(seat));
  }

  private quarters(seat: Seat): number {
    return (SEATS.indexOf(seat) - SEATS.indexOf(this.bottom) + 4) % 4;
  }
}
