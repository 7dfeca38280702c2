import { svg } from "../../core/dom";
import { t } from "../../core/text";
import { type Area, at, centred, counters, type Kit, scaleToFit, times } from "../../print/kit";
import { dieFace } from "../die-art";
import { seatName } from "../names";
import { between, distance } from "../pointer";
import { drawAirfield } from "./airfield";
import { colourOf, Layout, RING_FIELDS, SIZE } from "./geometry";
import { BASE, SEATS, type Seat } from "./model";
import { silhouette } from "./plane-art";

const PLANES = 4;
const BOX = { x: -0.05, y: -0.05, width: SIZE + 0.1, height: SIZE + 0.1 };

/** Each colour has a sign of its own, which survives black and white. */
const SIGNS: Record<Seat, string> = {
  blue: "M-.9 0a.9 .9 0 1 0 1.8 0a.9 .9 0 1 0-1.8 0",
  yellow: "M0-1.1 1.05.75H-1.05Z",
  green: "M-.8-.8H.8V.8H-.8Z",
  red: "M-.33-1H.33V-.33H1V.33H.33V1H-.33V.33H-1V-.33H-.33Z",
};

const sign = (seat: Seat): SVGElement => svg("path", { class: "paper-sign", "data-seat": seat, d: SIGNS[seat] });

/** A ring field's sign stands beside its spot, where no plane covers it: at an oblong's end, or in a triangle's tip. */
function signField(layout: Layout, index: number): SVGElement {
  const { corners, spot } = layout.ringField(index);
  const [first = spot, second = spot, third = spot] = corners;
  const end = between(second, distance(first, second) < distance(second, third) ? first : third, 0.5);
  const { x, y } = corners.length === 4 ? between(spot, end, 0.7) : between(spot, second, 0.42);
  return at(x, y, 0.17, sign(colourOf(index)));
}

function drawBoard(): SVGElement[] {
  const layout = new Layout("blue");
  const planes = SEATS.flatMap((seat) => times(PLANES, () => ({ seat, step: BASE })));
  return [
    drawAirfield(layout, planes),
    ...Array.from({ length: RING_FIELDS }, (_, index) => signField(layout, index)),
    ...SEATS.map((seat) => at(layout.base(seat).x, layout.base(seat).y, 0.36, sign(seat))),
  ];
}

function counter(seat: Seat): SVGElement {
  return svg(
    "g",
    { "data-seat": seat },
    svg("circle", { class: "paper-cut", r: 1 }),
    at(0, 0, 1.05, silhouette(seat, "paper-plane")),
    at(0, 0, 0.27, sign(seat)),
  );
}

/** A cube's net, with faces 2 units wide. Opposite faces add up to 7. */
function drawDie(): SVGElement[] {
  const faces = [
    [1, -2, 0],
    [2, 0, 0],
    [6, 2, 0],
    [5, 4, 0],
    [3, 0, -2],
    [4, 0, 2],
  ] as const;
  const tab = (x: number, y: number, turn: number): SVGElement =>
    svg("path", { class: "paper-tab", d: "M-1-1-.55-1.5H.55L1-1Z", transform: `translate(${x} ${y}) rotate(${turn})` });
  return [
    ...[-2, 2, 4].flatMap((x) => [tab(x, 0, 0), tab(x, 0, 180)]),
    tab(4, 0, 90),
    ...faces.map(([roll, x, y]) => at(x, y, 1, dieFace(roll))),
  ];
}

export function aeroplaneKit(area: Area): Kit {
  const field = scaleToFit(BOX, area);
  const withSpares = (seat: Seat): SVGElement[] => times(2 * PLANES, () => counter(seat));
  return {
    board: centred(BOX, area, ...drawBoard()),
    pieces: [...counters(SEATS.map(withSpares), field, area), at(area.width / 2 - 15, 120, 12, ...drawDie())],
    making: t("print.making.aeroplane"),
    key: SEATS.map((seat) => ({
      mark: svg("svg", { viewBox: "-1.3 -1.3 2.6 2.6", "aria-hidden": "true" }, sign(seat)),
      label: seatName("aeroplane", seat),
    })),
  };
}
