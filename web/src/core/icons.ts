import { svg } from "./dom";

const paths = {
  home: "M4 11l8-7 8 7M6 10v10h4v-5h4v5h4V10",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  check: "M5 13l4.5 4.5L19 7",
  back: "M15 5l-7 7 7 7",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  again: "M19 12a7 7 0 1 1-2.4-5.3M18 3v4.5h-4.5",
  play: "M8 5l11 7-11 7z",
  pause: "M8.5 5v14M15.5 5v14",
  skip: "M5 6l7 6-7 6zM13 6l7 6-7 6z",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  equal: "M5 9h14M5 15h14",
  book: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2zv13",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  mute: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  sliders: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  person: "M12 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM5 20a7 6 0 0 1 14 0",
  people: "M9 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM3 19a6 5 0 0 1 12 0M16 5.5a3 3 0 0 1 0 5.5M18 14.5a6 5 0 0 1 3 4.5",
  bell: "M5 17l1.5-2.5V10a5.5 5.5 0 0 1 11 0v4.5L19 17zM10 20.5h4",
  bot: "M7 8h10a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM12 8V4M9.5 12v1.5M14.5 12v1.5M2 12v3M22 12v3",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  phone: "M8 3h8a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM11 18h2",
  star: "M12 3.5l2.6 5.6 6 .7-4.5 4.2 1.2 6-5.3-3-5.3 3 1.2-6L3.4 9.8l6-.7z",
  smile: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9 9.5v1M15 9.5v1M8.5 14a4 4 0 0 0 7 0",
  die: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  bin: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  warning: "M12 4l9 16H3zM12 10v4.5M12 17.3v.1",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  bulb: "M9.5 17v-1.5C8 14.3 6.5 12.5 6.5 9.5a5.5 5.5 0 0 1 11 0c0 3-1.5 4.8-3 6V17zM10 20.5h4",
  forward: "M9 5l7 7-7 7",
  first: "M17 6l-6 6 6 6M7 6v12",
  last: "M7 6l6 6-6 6M17 6v12",
  branch: "M7 20V4M4 7l3-3 3 3M7 17c0-6 10-3 10-10M14 10l3-3 3 3",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  puzzle: "M4 8h4a2.5 2.5 0 1 1 4 0h4v4a2.5 2.5 0 1 1 0 4v4H4v-4a2.5 2.5 0 1 0 0-4z",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3.5 2",
  upload: "M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zc-5.5 5-5.5 13 0 18 5.5-5 5.5-13 0-18zM3.6 9h16.8M3.6 15h16.8",
  printer: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  trophy: "M8 4h8v6a4 4 0 0 1-8 0zM8 6H4c0 4 2 5 4 5M16 6h4c0 4-2 5-4 5M12 14v5M8 20h8",
};

export type IconName = keyof typeof paths;

export function icon(name: IconName): SVGSVGElement {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: paths[name] }));
}
