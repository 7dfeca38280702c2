import { wordsFor } from "../api/client";
import { createMatch } from "../api/matches";
import { server } from "../api/server";
import type { MatchRequest } from "../api/types";
import { navigate } from "../core/navigation";
import { recall, remember } from "../core/storage";
import { t } from "../core/text";
import { toast } from "../core/toasts";
import type { Aids, Game, OptionChoice, OptionGroup, Preset } from "../games/contract";
import { outsideBotIn, USUAL_LEVEL } from "../games/names";
import { currentProfile, ownName } from "../people/profiles";
import { seated } from "../people/seats";
import { amountOf, unitOf, withAmount } from "./amount";
import { storageWarning } from "./device";
import { sittersOf } from "./sitters";

/** A match is played against bots, on one device, or online. */
export const modes = ["bot", "here", "friends"] as const;
export type Mode = (typeof modes)[number];

/** The choices for a new match, which are remembered for the next. */
export interface Plan {
  mode: Mode;
  /** Who sits where, as the server reads it, for each mode. */
  seating: Record<Mode, Record<string, string>>;
  /** By seat, a profile's token, or "" for a guest. */
  people: Record<string, string>;
  /** The token of the profile that was current when the people were chosen. */
  chosenBy: string;
  /** For guests, and for everybody on a device without profiles. */
  names: Record<string, string>;
  /** A seat that is missing is shown everything. */
  aids: Record<string, Aids>;
  /** Choices' values by group id. */
  answers: Record<string, string>;
  help: boolean;
  realDice: boolean;
}

export function seatingWith(game: Game, others: string): Record<string, string> {
  return Object.fromEntries(game.usualSeats.map((seat, i) => [seat, i === 0 ? "me" : others]));
}

/** Whether the players are what the mode's name says. */
export function fitsMode(mode: Mode, players: Record<string, string>): boolean {
  const kinds = Object.values(players);
  if (mode === "friends") return kinds.includes("open");
  if (mode === "bot") return kinds.some((who) => who.startsWith("bot"));
  return !kinds.includes("open") && kinds.filter((who) => who === "me").length > 1;
}

/** Gives the mode its usual players, unless those that it has fit it. */
export function seatFor(game: Game, { seating }: Plan, mode: Mode): void {
  if (!fitsMode(mode, seating[mode])) seating[mode] = usualSeating(game)[mode];
}

function usualSeating(game: Game): Plan["seating"] {
  return {
    bot: seatingWith(game, `bot:${USUAL_LEVEL}`),
    here: seatingWith(game, "me"),
    friends: seatingWith(game, "open"),
  };
}

export function recallPlan(game: Game): Plan {
  const [first = ""] = game.usualSeats;
  const plan: Plan = {
    mode: "bot",
    seating: usualSeating(game),
    names: { [first]: ownName() },
    people: {},
    chosenBy: "",
    aids: {},
    answers: {},
    help: false,
    realDice: false,
    ...recall<Partial<Plan>>(`plan.${game.name}`, {}),
  };
  const { token } = currentProfile();
  // Somebody else is playing now, and is not to find a guest in their place.
  if (plan.chosenBy !== token && !plan.people[first]) delete plan.people[first];
  return { ...plan, chosenBy: token };
}

export function rememberPlan(game: Game, plan: Plan): void {
  remember(`plan.${game.name}`, plan);
}

export function seatsInPlay(game: Game, players: Record<string, string>): string[] {
  return server.games[game.name].seats.filter((seat) => players[seat]);
}

/** Whether a seat is for somebody here or a friend online. */
export function isPerson(who: string | undefined): boolean {
  return who === "me" || who === "open";
}

/** Whether these players could use a real die. */
export function allowsRealDice(game: Game, players: Record<string, string>): boolean {
  return server.games[game.name].dice && !Object.values(players).some((who) => who === "open" || outsideBotIn(who));
}

/** The remembered answer, unless these seats rule it out. */
export function answerTo(group: OptionGroup, answers: Plan["answers"], seats: string[]): OptionChoice | undefined {
  const choices = group.choices(seats);
  const find = (answer = ""): OptionChoice | undefined => {
    const found = choices.find(({ value, amount }) => (amount ? unitOf(value) === unitOf(answer) : value === answer));
    return found && withAmount(found, amountOf(answer));
  };
  return find(answers[group.id]) ?? find(group.usual) ?? choices[0];
}

/** Undoes the house rules and all that any preset may have chosen, such as a pitch, and then takes this one's answers. */
export function applyPreset(game: Game, { answers }: Plan, { values }: Preset): void {
  for (const group of game.options) {
    const { id, houseRule } = group;
    const chosen = answerTo(group, answers, game.usualSeats);
    if (houseRule || chosen?.houseRule || game.presets.some((preset) => preset.values[id] === answers[id]))
      delete answers[id];
  }
  Object.assign(answers, values);
}

export function requestFor(game: Game, plan: Plan, mode: Mode): MatchRequest {
  const seats = seatsInPlay(game, plan.seating[mode]);
  const players = Object.fromEntries(seats.map((seat) => [seat, plan.seating[mode][seat] ?? ""]));
  const answers = game.options.flatMap((group) => answerTo(group, plan.answers, seats) ?? []);
  return {
    game: game.name,
    options: answers.map(({ value }) => value).join(","),
    pitch: answers.find(({ pitch }) => pitch)?.pitch,
    players,
    ...seated(
      sittersOf(
        plan,
        seats.filter((seat) => players[seat] === "me"),
      ),
    ),
    ...(game.aids && {
      aids: Object.fromEntries(
        seats.filter((seat) => isPerson(players[seat])).map((seat) => [seat, plan.aids[seat] ?? "all"]),
      ),
    }),
    help: plan.help,
    real_dice: plan.realDice && allowsRealDice(game, players),
  };
}

let starting = false;

/** Makes a match and opens it. A second tap meanwhile makes no second match. */
export async function startMatch(wanted: MatchRequest, how?: "replaceState"): Promise<void> {
  if (starting) return;
  starting = true;
  try {
    navigate(`/m/${(await createMatch(wanted)).id}`, how);
    if (await storageWarning()) toast(t("device.blocked"));
  } catch (error) {
    toast(wordsFor(error));
  } finally {
    starting = false;
  }
}
