import { type Attributes, svg } from "../../core/dom";
import { between, distance, type Point } from "../pointer";
import { ahead, colourOf, type Field, headingTo, type Layout, placing, RING_FIELDS, ringFieldOf } from "./geometry";
import { BASE, FINISH, LAST_RING_STEP, type PlaneAt, SEATS, type Seat, SHORTCUT, START } from "./model";
import { STAR, silhouette } from "./plane-art";

const HANGARS = 4;
const HOME_COLUMN = [51, 52, 53, 54, 55];

const CHEVRON = "M-.15.07L0-.09L.15.07";
const ARROW = "M0 .19V-.18M-.17-.02L0-.19L.17-.02";
const CLOUD = "M-.5.25A.24.24 0 0 1-.48-.22A.36.36 0 0 1 .18-.3A.24.24 0 0 1 .5-.14A.2.2 0 0 1 .52.25Z";
const clouds = [
  { x: 7, y: 14, scale: 0.95 },
  { x: 10.05, y: 11, scale: 0.8 },
];

/** Draws all that never changes. A seat with no planes is muted. */
export function drawAirfield(layout: Layout, planes: PlaneAt[]): SVGGElement {
  const count = (seat: Seat): number => planes.filter((plane) => plane.seat === seat).length;
  const bySeat = (draw: (seat: Seat) => SVGElement[]): SVGGElement[] =>
    SEATS.map((seat) => svg("g", { "data-seat": seat, class: count(seat) === 0 && "aero-empty" }, ...draw(seat)));
  return svg(
    "g",
    { "aria-hidden": "true" },
    ...SEATS.flatMap((seat) => drawClouds(layout, seat)),
    ...bySeat((seat) => drawShortcut(layout, seat)),
    ...Array.from({ length: RING_FIELDS }, (_, index) => drawRingField(layout, index, count(colourOf(index)) > 0)),
    ...bySeat((seat) => [...drawBase(layout, seat, count(seat)), ...drawPrivateFields(layout, seat)]),
  );
}

function drawClouds(layout: Layout, seat: Seat): SVGElement[] {
  return clouds.map((cloud) =>
    svg("path", { class: "aero-cloud", d: CLOUD, transform: placing(layout.seenBy(seat, cloud), 0, cloud.scale) }),
  );
}

function drawField({ corners, spot }: Field, names: Attributes, sign: SVGElement): SVGElement[] {
  return [
    svg("polygon", { class: "aero-field", points: corners.map(({ x, y }) => `${x},${y}`).join(" ") }),
    svg("circle", { class: "aero-spot", cx: spot.x, cy: spot.y, r: 0.36, ...names }),
    sign,
  ];
}

function chevron(at: Point, heading: number): SVGElement {
  return svg("path", { class: "aero-chevron", d: CHEVRON, transform: placing(at, heading) });
}

function arrow(at: Point, heading: number): SVGElement {
  return svg("path", { class: "aero-arrow", d: ARROW, transform: placing(at, heading) });
}

function drawRingField(layout: Layout, index: number, inPlay: boolean): SVGGElement {
  const seat = colourOf(index);
  const field = layout.ringField(index);
  // Where the field's own planes leave the ring, an arrow shows their way instead of everyone's.
  const exits = [SHORTCUT, { from: LAST_RING_STEP, to: FINISH }];
  const exit = inPlay && exits.find(({ from }) => ringFieldOf({ seat, step: from }) === index);
  const sign = exit
    ? arrow(field.spot, headingTo(field.spot, layout.spot({ seat, step: exit.to })))
    : chevron(field.spot, field.spot.heading);
  return svg("g", { "data-seat": seat }, ...drawField(field, { "data-ring": index, "data-seat": seat }, sign));
}

function drawPrivateFields(layout: Layout, seat: Seat): SVGElement[] {
  return [START, ...HOME_COLUMN, FINISH].map((step) => {
    const field = layout.privateField({ seat, step });
    const sign =
      step === FINISH
        ? svg("path", { class: "aero-finish", d: STAR, transform: placing(field.spot, 0, 0.3) })
        : (step === START ? arrow : chevron)(field.spot, field.spot.heading);
    const parts = drawField(field, { "data-seat": seat, "data-step": step }, sign);
    return svg("g", { class: step === START && "aero-start" }, ...parts);
  });
}

function drawShortcut(layout: Layout, seat: Seat): SVGElement[] {
  const from = layout.spot({ seat, step: SHORTCUT.from });
  const to = layout.spot({ seat, step: SHORTCUT.to });
  const heading = headingTo(from, to);
  const end = ahead(from, heading, distance(from, to) - 0.9);
  const heads = [between(from, to, 0.3), end].map((at) =>
    svg("path", { class: "aero-shortcut-head", d: "M0-.22L.2.14H-.2Z", transform: placing(at, heading) }),
  );
  return [svg("path", { class: "aero-shortcut", d: `M${from.x} ${from.y}L${end.x} ${end.y}` }), ...heads];
}

function drawBase(layout: Layout, seat: Seat, planes: number): SVGElement[] {
  const { x, y } = layout.base(seat);
  const hangars = Array.from({ length: HANGARS }, (_, hangar) => {
    const spot = layout.spot({ seat, step: BASE }, hangar);
    return svg(
      "g",
      { class: hangar >= planes && "aero-empty", transform: placing(spot, spot.heading, 0.62) },
      svg("circle", { class: "aero-hangar", r: 1.3 }),
      hangar < planes && silhouette(seat, "aero-parking"),
    );
  });
  return [svg("rect", { class: "aero-base", x: x - 1.95, y: y - 1.95, width: 3.9, height: 3.9, rx: 0.5 }), ...hangars];
}
