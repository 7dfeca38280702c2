import type { GameName } from "../api/types";
import { html } from "../core/dom";
import { aeroplane } from "./aeroplane/index";
import type { Game } from "./contract";
import { football } from "./football/index";

export const games: Record<GameName, Game> = { football, aeroplane };

export function findGame(name: string): Game | undefined {
  return Object.values(games).find((game) => game.name === name);
}

export function emblemOf(game: GameName, seat: string): HTMLElement {
  return html("span", { class: "emblem" }, games[game].emblem(seat));
}
