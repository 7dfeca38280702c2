// The faces that a person can choose. The server has their names, in internal/play/match/picture.go.

import "./pictures.css";
import { svg } from "../core/dom";
import { icon } from "../core/icons";

/** A colour and a shape on a square of 40. Each is drawn again in a mirror, so one ear makes two. */
export type Shape = [fill: string, path: string];

const [INK, WHITE, PINK, AMBER] = ["#2c2720", "#fffcf5", "#f29aa6", "#f4a31d"];

export function oval(fill: string, x: number, y: number, width: number, height = width): Shape {
  return [fill, `M${x - width} ${y}a${width} ${height} 0 1 0 ${2 * width} 0a${width} ${height} 0 1 0 ${-2 * width} 0`];
}

const eye = (x: number, y: number, size = 1.7): Shape[] => [
  oval(INK, x, y, size),
  oval(WHITE, x, y - size / 3, size / 3),
];
const smile = (y: number, width = 3.5): Shape => ["none", `M20 ${y - 1.5}v1.5q${-width / 2} 2.4 ${-width} 0`];

/** The first of each is its background. They differ in outline as well as in colour. */
const faces = {
  fox: [
    "#cfe6c4",
    ["#e8702a", "M7 21L8 5l10 7h2v22z"],
    [INK, "M9.5 8l4.5 4-4.5 3z"],
    [WHITE, "M4 21q11-1 16 10v3Q9 31 4 21"],
    ...eye(14.5, 20),
    oval(INK, 20, 31.5, 2.3, 1.9),
  ],
  cat: [
    "#ffe08a",
    ["#7d8794", "M7 22L8 6l10 7z"],
    [PINK, "M10 10l4.5 3.5L10 17z"],
    oval("#7d8794", 20, 23, 13.5, 11.5),
    oval("#c8ec8a", 14.5, 21, 2.8),
    oval(INK, 14.5, 21, 1.1, 2.2),
    smile(28),
    [PINK, "M18 25h4l-2 2.5z"],
    ["none", "M12 26l-8-1M12 28.5l-7 2"],
  ],
  dog: [
    "#9fd0f5",
    oval("#e5b877", 20, 21, 11, 13),
    ["#7a4a26", "M14 9Q4 7 3.5 23q3 7 7 0z"],
    oval(WHITE, 20, 27, 6.5, 6),
    oval("#e85d6c", 20, 31, 2.3, 3.2),
    ...eye(15.5, 18.5),
    smile(28),
    oval(INK, 20, 24.5, 3, 2.1),
  ],
  bear: [
    "#ffd0b0",
    oval("#8a5630", 10, 11, 5),
    oval("#dcae7c", 10, 11, 2.5),
    oval("#8a5630", 20, 22, 13, 12.5),
    oval("#e8c598", 20, 27, 6.5, 5.5),
    ...eye(14.5, 19.5),
    smile(28.5, 3),
    oval(INK, 20, 25, 2.7, 1.9),
  ],
  panda: [
    "#6cc58a",
    oval(INK, 10, 11, 5),
    oval(WHITE, 20, 22, 13.5, 12.5),
    [INK, "M17 17c3 4-2 10-6 8s1-11 6-8"],
    oval(WHITE, 14.5, 20.5, 1.2),
    smile(29.5, 3),
    oval(INK, 20, 26.5, 2.4, 1.6),
  ],
  rabbit: [
    "#b9a2e8",
    oval(WHITE, 15, 12, 3.7, 10),
    oval(PINK, 15, 11.5, 1.7, 7),
    oval(WHITE, 20, 27, 11, 9.5),
    ...eye(15.5, 25),
    smile(31, 3),
    oval(PINK, 20, 28.7, 1.8, 1.3),
  ],
  frog: [
    "#ffc7dc",
    oval("#45a845", 12.5, 14, 6),
    oval("#45a845", 20, 24, 15.5, 10),
    oval(WHITE, 12.5, 14, 4),
    ...eye(13, 14.3, 2.2),
    [INK, "M11 24h9v6.5q-7 0-9-6.5"],
    oval("#e85d6c", 20, 29, 3.5, 1.5),
  ],
  owl: [
    "#33488f",
    ["#b07a45", "M20 11q-7 0-12-5-4 29 12 29z"],
    oval("#ffeec2", 14.2, 20, 5.8),
    ...eye(14.5, 20, 3),
    [AMBER, "M17.5 24l2.5-2v8z"],
  ],
  pig: [
    "#8fdcd3",
    ["#ea7f96", "M7 18Q4 11 7 7q7 0 10 5z"],
    oval("#f9b4c0", 20, 22, 13, 12),
    oval("#ea7f96", 20, 26, 6, 4.4),
    oval("#8e3550", 17.8, 26, 1.1, 1.7),
    ...eye(14, 19),
  ],
  lion: [
    "#d6ecff",
    ["#bf5a1c", "M20 2l-5 4-6-1-1 6-5 3 2 6-2 6 5 3 1 6 6-1 5 4z"],
    oval("#f7c548", 12.5, 12.5, 3),
    oval("#f7c548", 20, 21, 10.5),
    ...eye(15.7, 18.7),
    smile(26.5),
    [INK, "M17.3 22.5h5.4L20 25.5z"],
  ],
  penguin: [
    "#e8604f",
    oval("#263445", 20, 22, 13.5, 14),
    [WHITE, "M20 20c-2-9-11-7-11 3 0 7 5 11 11 11z"],
    ...eye(14.5, 21),
    [AMBER, "M15.5 25.5l4.5-2.5v7z"],
  ],
  elephant: [
    "#fff0c2",
    oval("#7c9cc4", 9, 19, 7.5, 9.5),
    oval("#c9b7d9", 8.5, 19, 4.3, 6),
    oval("#9db8db", 20, 18, 9.5, 10),
    [WHITE, "M14 25q-2 4-1 7 3-2 4-6z"],
    ["#9db8db", "M16 24l1.3 11q0 2.5 2.7 2.5V24z"],
    ["none", "M18.7 28H20M18.7 31H20"],
    ...eye(15.5, 18),
  ],
} satisfies Record<string, [string, ...Shape[]]>;

export type Picture = keyof typeof faces;

export const PICTURES = Object.keys(faces) as Picture[];

export const isPicture = (name: unknown): name is Picture => PICTURES.includes(name as Picture);

/** Draws a face, or a plain figure for a name that is none. */
export function picture(name: string | undefined): SVGSVGElement {
  if (!isPicture(name)) return icon("person");
  return portrait(name, faces[name]);
}

export function portrait(name: string, [background, ...shapes]: [string, ...Shape[]]): SVGSVGElement {
  const paths = shapes.flatMap(([fill, d]) =>
    // The halves overlap a little, or a seam would show.
    [undefined, "matrix(-1 0 0 1 39.7 0)"].map((transform) =>
      svg("path", { fill, d, transform, stroke: fill === "none" && INK }),
    ),
  );
  const attributes = { class: "portrait", viewBox: "0 0 40 40", "aria-hidden": "true", "data-picture": name };
  return svg("svg", attributes, svg("circle", { cx: 20, cy: 20, r: 20, fill: background }), ...paths);
}
