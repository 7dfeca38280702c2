import { server } from "../../api/server";
import type { GameName } from "../../api/types";
import { setAttributes, svg } from "../../core/dom";
import { numberOf } from "../../core/text";
import { games } from "../../games/index";
import { type Area, at } from "../../print/kit";

/** In millimetres: from the sheet's edge to the track's middle, and between the track's fields. */
const INSET = 10;
const STEP = 8.5;
const COLOURS = ["blue", "yellow", "green", "red"];
const STAR = "M0-13l3.8 8.2 9 1.1-6.6 6.1 1.7 8.9L0 6.9l-7.9 4.4 1.7-8.9-6.6-6.1 9-1.1z";

function placed(picture: SVGSVGElement, x: number, y: number, size: number): SVGSVGElement {
  setAttributes(picture, { class: undefined, x: x - size / 2, y: y - size / 2, width: size, height: size });
  return picture;
}

/** A board game's track runs round the sheet, with the game's pieces on its corners. */
export function border(game: GameName, { width, height }: Area): SVGSVGElement {
  const corners = [
    [INSET, INSET],
    [width - INSET, INSET],
    [width - INSET, height - INSET],
    [INSET, height - INSET],
  ] as const;
  const fields = corners.flatMap(([x, y], i) => {
    const [toX, toY] = corners[(i + 1) % corners.length] ?? [x, y];
    const steps = Math.round(Math.hypot(toX - x, toY - y) / STEP);
    return Array.from({ length: steps }, (_, n) => `M${x + ((toX - x) * n) / steps} ${y + ((toY - y) * n) / steps}h0`);
  });
  const { seats } = server.games[game];
  const frame = (inset: number, kind: string): SVGElement =>
    svg("rect", { class: kind, x: inset, y: inset, width: width - 2 * inset, height: height - 2 * inset, rx: 3 });
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
    frame(INSET, "diploma-track"),
    ...COLOURS.map((seat, turn) =>
      svg("path", { class: "diploma-fields", "data-seat": seat, d: fields.filter((_, i) => i % 4 === turn).join("") }),
    ),
    frame(INSET + 8, "diploma-line"),
    ...corners.flatMap(([x, y], i) => [
      svg("circle", { class: "diploma-corner", cx: x, cy: y, r: 9.4 }),
      placed(games[game].emblem(seats[i % seats.length] ?? ""), x, y, 13),
    ]),
  );
}

function laurel(): SVGGElement {
  const leaves = Array.from({ length: 7 }, (_, i) =>
    [-35, 30].map((lean) =>
      svg("path", {
        d: "M0 0q-4.5-6 0-13 4.5 7 0 13z",
        transform: `rotate(${-52 + i * 15}) translate(-38 0) rotate(${lean})`,
      }),
    ),
  );
  return svg("g", { class: "diploma-laurel" }, ...leaves.flat());
}

/** The child's face, or else a star, on a medal. A place on the podium adds laurels and its number. */
export function rosette(place: number | undefined, face: SVGSVGElement | undefined): SVGSVGElement {
  const pleats = Array.from({ length: 48 }, (_, i) => {
    const [radius, angle] = [i % 2 ? 24.5 : 28, (i * Math.PI) / 24];
    return `${radius * Math.sin(angle)},${radius * Math.cos(angle)}`;
  });
  const half = (): SVGElement[] => [
    svg("path", { class: "diploma-ribbon", d: "M-17 14l-9 32 10-3 7 8 8-32z" }),
    ...(place ? [laurel()] : []),
  ];
  const number = (size: number, y: number): SVGElement => svg("text", { "font-size": size, y }, numberOf(place ?? 0));
  const middle = place ? number(30, 10.5) : svg("path", { class: "diploma-medal", d: STAR });
  return svg(
    "svg",
    { class: "diploma-rosette", viewBox: "-55 -42 110 95", "aria-hidden": "true" },
    ...half(),
    svg("g", { transform: "scale(-1 1)" }, ...half()),
    svg("polygon", { class: "diploma-medal", points: pleats.join(" ") }),
    svg("circle", { r: 20.5, fill: "#ffffff" }),
    face ? placed(face, 0, 0, 38) : middle,
    face && place !== undefined && at(0, 26, 1, svg("circle", { class: "diploma-corner", r: 9 }), number(13, 4.6)),
  );
}
