import type { Match, Setup, Standing } from "../../api/types";
import { t } from "../../core/text";
import type { Score } from "../contract";
import { optionOf } from "../options";
import { BASE, FINISH, readPosition, type Tally } from "./model";
import { inTeams, takeoffRolls } from "./options";

export function score(standing: Standing, seat: string): Score {
  const planes = readPosition(standing.position).planes.filter((plane) => plane.seat === seat);
  const flown = planes.reduce((sum, { step }) => sum + step - BASE, 0);
  return {
    text: t("aeroplane.score", { home: standing.score[seat] ?? 0, planes: planes.length }),
    progress: flown / (planes.length * (FINISH - BASE)),
  };
}

export function facts(_standing: Standing, { options }: Setup): string[] {
  return [inTeams(options) ? t("aeroplane.fact.teams") : t(`aeroplane.fact.takeoff.${takeoffRolls(options)}`)];
}

export function partner({ options, seats }: Setup, seat: string): string | undefined {
  return inTeams(options) ? seats[(seats.indexOf(seat) + 2) % seats.length] : undefined;
}

export function places({ options, seats, tally }: Match): string[] {
  if (optionOf(options, "places") !== "on" || inTeams(options)) return [];
  const finished: string[] = (tally as Tally).finished ?? [];
  const others = seats.filter((seat) => !finished.includes(seat));
  // The last player never finishes; if more are left, the match was cut short and they have no order.
  return others.length === 1 ? [...finished, ...others] : finished;
}
