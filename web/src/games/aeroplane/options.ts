import { t } from "../../core/text";
import type { OptionGroup, Preset } from "../contract";
import { optionOf } from "../options";
import { SEATS, type Seat } from "./model";
import { seatName } from "./outcome";

/** Each house rule's values, the rulebook's first. */
const houseRules = {
  takeoff: ["56", "6", "246"],
  jump: ["choice", "forced", "off"],
  "flight-jump": ["off", "on"],
  crossing: ["off", "on"],
  squadron: ["block", "pass"],
  rebound: ["stay", "fly"],
  "third-six": ["free", "base"],
  finish: ["bounce", "over"],
  places: ["off", "on"],
} as const;

type HouseRule = keyof typeof houseRules;
type Answer = { [Name in HouseRule]: `${Name}.${(typeof houseRules)[Name][number]}` }[HouseRule];
type TakeoffRolls = (typeof houseRules.takeoff)[number];

export function takeoffRolls(options: string): TakeoffRolls {
  return (optionOf(options, "takeoff") ?? houseRules.takeoff[0]) as TakeoffRolls;
}

export const inTeams = (options: string): boolean => optionOf(options, "teams") === "on";

function houseRule(id: HouseRule): OptionGroup {
  const choices = houseRules[id].map((value) => ({
    value: `${id}=${value}`,
    label: t(`aeroplane.option.${`${id}.${value}` as Answer}`),
  }));
  return {
    id,
    label: t(`aeroplane.option.${id}`),
    hint: t(`aeroplane.option.${id}.hint`),
    houseRule: true,
    // Two players have no second place to play for.
    choices: (seats) => (id === "places" && seats.length < 3 ? [] : choices),
  };
}

const planes: OptionGroup = {
  id: "planes",
  label: t("aeroplane.option.planes"),
  hint: t("aeroplane.option.planes.hint"),
  houseRule: false,
  usual: "planes=4",
  choices: () =>
    [1, 2, 3, 4].map((count) => ({ value: `planes=${count}`, label: t("aeroplane.option.planes.count", { count }) })),
};

const teams: OptionGroup = {
  id: "teams",
  label: t("aeroplane.option.teams"),
  hint: t("aeroplane.option.teams.hint"),
  houseRule: false,
  choices: (seats) =>
    seats.length < SEATS.length
      ? []
      : (["off", "on"] as const).map((value) => ({
          value: `teams=${value}`,
          label: t(`aeroplane.option.teams.${value}`),
        })),
};

const first: OptionGroup = {
  id: "first",
  label: t("aeroplane.option.first"),
  houseRule: false,
  choices: (seats) => [
    { value: "first=lot", label: t("aeroplane.option.first.lot") },
    ...seats.map((seat) => ({ value: `first=${seat}`, label: seatName(seat as Seat) })),
  ],
};

export const options: OptionGroup[] = [
  planes,
  teams,
  first,
  ...(Object.keys(houseRules) as HouseRule[]).map(houseRule),
];

export const presets: Preset[] = [
  {
    id: "traditional",
    label: t("aeroplane.preset.traditional"),
    values: { takeoff: "takeoff=6", jump: "jump=forced", "flight-jump": "flight-jump=on", crossing: "crossing=on" },
  },
];
