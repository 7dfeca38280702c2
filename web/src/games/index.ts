import type { GameName, Standing } from "../api/types";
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

/** A seat's score for a place that has room for its unit. */
export function scoreText(game: Game, standing: Standing, seat: string): string {
  const { text, inWords } = game.score(standing, seat);
  return inWords ?? text;
}
