import type { GameName } from "../api/types";
import { aeroplane } from "./aeroplane/index";
import type { Game } from "./contract";
import { football } from "./football/index";

export const games: Record<GameName, Game> = { football, aeroplane };

export function findGame(name: string): Game | undefined {
  return Object.values(games).find((game) => game.name === name);
}
