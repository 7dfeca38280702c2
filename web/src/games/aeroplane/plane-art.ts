import { svg } from "../../core/dom";
import type { Seat } from "./model";

/** Paths in hundredths of a unit, nose up. */
interface Design {
  wings: string;
  body: string;
  /** White paint on the wings. */
  marks: string;
  /** Engines and propellers, which stick out of the wings. */
  engines?: string;
}

const ROUND_BODY = "M0-68C13-68 20-52 20-28C20 5 13 40 7 62Q0 72-7 62C-13 40-20 5-20-28C-20-52-13-68 0-68Z";
const WINDSCREEN = "M-12-30Q-12-48 0-48Q12-48 12-30Q0-36-12-30Z";

/** Each seat has a shape of its own, for those who cannot tell the colours apart. */
const designs: Record<Seat, Design> = {
  // An airliner.
  blue: {
    wings:
      "M0-38L68 2Q79 9 78 21Q76 31 65 28L0 14L-65 28Q-76 31-78 21Q-79 9-68 2Z" +
      "M0 34L30 52Q37 57 35 64Q33 70 25 68L0 62L-25 68Q-33 70-35 64Q-37 57-30 52Z",
    body: ROUND_BODY,
    marks: "M44-6L55 0V21L44 19ZM-44-6L-55 0V21L-44 19Z",
  },
  // A propeller plane.
  yellow: {
    wings:
      "M-58-30H58A20 20 0 0 1 58 10L0 15L-58 10A20 20 0 0 1-58-30Z" +
      "M-24 43H24A12 12 0 0 1 24 67H-24A12 12 0 0 1-24 43Z",
    body: "M0-60C16-60 21-50 21-28C21 5 13 40 7 62Q0 72-7 62C-13 40-21 5-21-28C-21-50-16-60 0-60Z",
    marks: "M44-10a10 10 0 1 0 20 0a10 10 0 1 0-20 0M-64-10a10 10 0 1 0 20 0a10 10 0 1 0-20 0",
    engines: "M0-64C12-73 33-71 33-64C33-57 12-55 0-64C-12-73-33-71-33-64C-33-57-12-55 0-64Z",
  },
  // A twin-engined freighter.
  green: {
    wings:
      "M0-24L69-15Q79-13 79-2Q79 9 69 11L0 21L-69 11Q-79 9-79-2Q-79-13-69-15Z" +
      "M-26 47H26Q26 38 33 38Q40 38 40 53Q40 69 33 69Q26 69 26 63H-26Q-26 69-33 69Q-40 69-40 53Q-40 38-33 38Q-26 38-26 47Z",
    body: ROUND_BODY,
    marks: "M62-10H69V6H62ZM-62-10H-69V6H-62Z",
    engines:
      "M43-42Q53-42 53-24Q53 0 43 8Q33 0 33-24Q33-42 43-42Z" +
      "M-43-42Q-53-42-53-24Q-53 0-43 8Q-33 0-33-24Q-33-42-43-42Z",
  },
  // A delta jet.
  red: {
    wings: "M0-56L70 33Q80 50 62 50L20 44L29 68H-29L-20 44L-62 50Q-80 50-70 33Z",
    body: "M0-74C10-64 19-46 19-22C19 10 15 40 10 64Q0 70-10 64C-15 40-19 10-19-22C-19-46-10-64 0-74Z",
    marks: "M33 8L54 36L29 33ZM-33 8L-54 36L-29 33Z",
  },
};

/** A plane's shape in one colour, about 1.6 units wide, around the origin. */
export function silhouette(seat: Seat, className: string): SVGGElement {
  const { wings, body, engines } = designs[seat];
  const parts = [wings, body, engines].map((d) => d && svg("path", { d }));
  return svg("g", { class: className, transform: "scale(.01)" }, ...parts);
}

/** A painted toy plane, with a pale edge that lifts it off any field. */
export function toyPlane(seat: Seat): SVGGElement {
  const { wings, body, marks, engines } = designs[seat];
  const paint = svg(
    "g",
    { class: "aero-paint", transform: "scale(.01)" },
    svg("path", { d: wings }),
    svg("path", { class: "aero-marks", d: marks }),
    engines && svg("path", { class: "aero-engines", d: engines }),
    svg("path", { class: "aero-fuselage", d: body }),
    svg("path", { class: "aero-windscreen", d: WINDSCREEN }),
    svg("path", { class: "aero-fin", d: "M0 38V60" }),
  );
  return svg("g", {}, silhouette(seat, "aero-edge"), paint);
}

/** A five-pointed star of radius 1, around the origin. */
export const STAR = "M0-1L.29-.4L.95-.31L.48.15L.59.81L0 .5L-.59.81L-.48.15L-.95-.31L-.29-.4Z";

export function emblem(seat: string): SVGSVGElement {
  return svg(
    "svg",
    { class: "aero", viewBox: "-.9 -.9 1.8 1.8", "aria-hidden": "true" },
    svg("g", { "data-seat": seat, transform: "rotate(45)" }, toyPlane(seat as Seat)),
  );
}
