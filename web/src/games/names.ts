import type { GameName, Illegal, Match, Reason } from "../api/types";
import type { Choice } from "../core/choices";
import { shorten } from "../core/shorten";
import { isolate, listOf, lookUp, t } from "../core/text";
import { isShared } from "../people/shared-matches";
import type { Audience } from "./contract";

export const BOT_LEVELS = [1, 2, 3, 4, 5];
export const USUAL_LEVEL = 2;
/** A name may have 60 letters, but a sentence must fit beside a phone's die. */
const ROOM_IN_SENTENCE = 14;

export function gameName(game: GameName): string {
  return t(`${game}.name`);
}

export function seatName(game: GameName, seat: string): string {
  return lookUp(`${game}.seat.${seat}`) ?? seat;
}

export function levelName(level: number): string {
  return lookUp(`bot.level.${level}`) ?? t("bot.level.other", { level });
}

/** The bots, as answers to who plays a seat. */
export function botChoices(game: GameName): Choice<string>[] {
  return BOT_LEVELS.map((level) => ({
    value: `bot:${level}`,
    label: t("bot.option", { level, name: botName(game, level) }),
  }));
}

/** The level in such an answer, if it is a bot. */
export const levelOf = (who: string): number | undefined => Number(/^bot:(\d)$/.exec(who)?.[1]) || undefined;

/** The name in such an answer, if it is an outside bot. */
export const outsideBotIn = (who: string): string | undefined => /^bot:([a-z].*)$/i.exec(who)?.[1];

/** An outside bot's owner chooses its name, which therefore never stands alone. */
export const outsideBotName = (name = ""): string => t("outside.name", { name });

export const botName = (game: GameName, level = 0): string => lookUp(`bot.${game}.${level}`) ?? "";

/** A bot's name with its level. */
export function botTitle(game: GameName, level: number): string {
  const name = botName(game, level);
  return name ? `${name} · ${levelName(level)}` : t("bot.choice", { level: levelName(level) });
}

type Table = Pick<Match, "game" | "players">;

/** What sentences call the player of a seat. A name that is wider than `room` small letters is shortened. */
export function playerName(match: Table, seat: string, room = ROOM_IN_SENTENCE): string {
  const nameOf = (each: string): string => {
    const player = match.players[each];
    if (player?.outside) return outsideBotName(shorten(player.name ?? "", room));
    return shorten(player?.kind === "bot" ? botName(match.game, player.level) : (player?.name ?? ""), room);
  };
  const [name, colour] = [nameOf(seat), seatName(match.game, seat)];
  if (!name) return match.players[seat]?.kind === "bot" ? t("bot.name", { seat: colour }) : colour;
  const shared = Object.keys(match.players).filter((other) => nameOf(other) === name).length > 1;
  return shared ? t("player.namesake", { name: isolate(name), seat: colour }) : isolate(name);
}

export function audienceOf(match: Pick<Match, "game" | "players" | "you">): Audience {
  return { seats: match.you, nameOf: (seat) => playerName(match, seat) };
}

/** For lists of players, which have room. */
export function fullName(match: Table, seat: string): string {
  return playerName(match, seat, Number.POSITIVE_INFINITY);
}

/** Whether a seat can be called "you": on a shared device that would not say who. */
export function isOnlySeat(match: Pick<Match, "id" | "you">, seat: string): boolean {
  return match.you.length === 1 && match.you[0] === seat && !isShared(match.id);
}

export function turnText(match: Pick<Match, "id" | "game" | "players" | "you">, seat: string): string {
  return isOnlySeat(match, seat) ? t("turn.yours") : t("turn.named", { name: playerName(match, seat) });
}

/** Puts the coach's reason in words. */
export function reasonText(game: GameName, { code, values = {} }: Reason): string {
  return lookUp(`${game}.coach.${code}`, { ...values, seat: seatName(game, String(values.seat)) }) ?? "";
}

/** Says who has won, or without a winner that it is a draw. */
export function winnersText(names: string[]): string {
  return names.length > 0 ? t("result.wins", { count: names.length, names: listOf(names) }) : t("result.draw");
}

export function illegalText(game: GameName, { reason, message }: Illegal): string {
  return lookUp(`${game}.reason.${reason}`) ?? message;
}
