// The bots' faces. Each is a metal head with the game's gear, and they grow fiercer with their level.

import type { GameName } from "../api/types";
import { oval, portrait, type Shape } from "../people/pictures";

const [DARK, WHITE, GOLD] = ["#1d2530", "#fffcf5", "#f4b91d"];

interface Look {
  background: string;
  metal: string;
  /** Half of the head's outline. */
  head: string;
  features: Shape[];
}

const screen: Shape = [DARK, "M20 17h-8q-2 0-2 2v5q0 2 2 2h8z"];

const looks: Look[] = [
  {
    background: "#d5f0c8",
    metal: "#8fcfc0",
    head: "M20 13h-4q-9 0-9 9v3q0 9 9 9h4z",
    features: [screen, oval("#9ff5e0", 15, 21.5, 2.5), oval("#f29aa6", 11.5, 28.5, 1.7), ["none", "M20 31q-2.5 0-4-2"]],
  },
  {
    background: "#ffe9a8",
    metal: "#6fb3ee",
    head: "M20 13h-8q-5 0-5 5v11q0 5 5 5h8z",
    features: [
      screen,
      ["#ffe36b", "M12 23.5a3 4.2 0 0 1 6 0h-1.6a1.4 2.2 0 0 0-2.8 0z"],
      [DARK, "M20 28h-5.5q1 4 5.5 4z"],
    ],
  },
  {
    background: "#cfdcf5",
    metal: "#f0933d",
    head: "M20 13H9l-2 2v15l4 4h9z",
    features: [screen, ["#7fe7ff", "M12 20h6v3.2h-6z"], [DARK, "M20 29h-5v2h5z"]],
  },
  {
    background: "#f3c9bd",
    metal: "#7b6fc0",
    head: "M20 13h-9L6 18v11l6 6h8z",
    features: [
      screen,
      ["#ffb13d", "M11.5 19l7 2.2v2.6h-7z"],
      [WHITE, "M20 28h-7v4h7z"],
      ["none", "M15.5 28v4M18.5 28v4"],
    ],
  },
  {
    background: "#a8281f",
    metal: "#b4bdc9",
    head: "M20 13h-8L4 6l2 14v8l9 8h5z",
    features: [
      [DARK, "M20 20L9 16v7l4 3h7z"],
      ["#ff4d3a", "M11 18.5l7.5 3.3-1 2.2H13z"],
      [DARK, "M20 28h-8l3 5h5z"],
      [WHITE, "M13 28l1.8 3.2 1.7-3.2 1.75 3.2L20 28z"],
      [GOLD, "M20 13h-5l5 4.5z"],
    ],
  },
];

/** It is drawn behind the head. */
const gear: Record<GameName, Shape[]> = {
  football: [
    [DARK, "M19.2 9h1v5h-1zM3.5 20h4v7h-4z"],
    oval(DARK, 19.85, 6.6, 4.6),
    oval(WHITE, 19.85, 6.6, 3.9),
    [DARK, "M20 4.6l-2 1.4.8 2.4H20z"],
  ],
  aeroplane: [
    [DARK, "M19.2 7h1v7h-1z"],
    oval(DARK, 14.5, 7, 5.5, 2),
    oval(GOLD, 19.85, 7, 2),
    [GOLD, "M8 19H1l2 3 1 3 4 2z"],
  ],
};

/** No person can choose this face, and no level has it. */
const outsideLook: Look = {
  background: "#e4e0d6",
  metal: "#4fae6b",
  head: "M20 13H7v21h13z",
  features: [
    [DARK, "M20 16H10v11h10z"],
    ["#9ff5a8", "M12.5 18.5l5 3-5 3v-1.8l2-1.2-2-1.2z"],
    oval(DARK, 16.5, 30.5, 1.2),
  ],
};

const face = (game: GameName, name: string, look: Look): SVGSVGElement =>
  portrait(`${game}-${name}`, [look.background, ...gear[game], [look.metal, look.head], ...look.features]);

/** A level that this version does not know has no face. */
export function botFace(game: GameName, level: number): SVGSVGElement | undefined {
  const look = looks[level - 1];
  return look && face(game, String(level), look);
}

export const outsideBotFace = (game: GameName): SVGSVGElement => face(game, "outside", outsideLook);
