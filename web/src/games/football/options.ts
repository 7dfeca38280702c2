import { icon } from "../../core/icons";
import { t } from "../../core/text";
import { ownPitchChoices } from "../../pitch-editor/shelf";
import type { OptionChoice, OptionGroup, Preset } from "../contract";
import { builtInPitch } from "./built-in";
import { pitchPicture } from "./pictures";

/** The one on which skill counts most is offered first. */
export const PITCHES = ["diamond", "classic", "lattice", "junior"] as const;
/** Each way to measure a match, with its usual number and the highest that the rules take. */
const LENGTHS = {
  goals: { usual: 3, most: 99, sign: "flag" },
  rounds: { usual: 3, most: 99, sign: "trophy" },
  minutes: { usual: 10, most: 999, sign: "clock" },
  turns: { usual: 30, most: 9999, sign: "again" },
} as const;
const SHOT_CLOCKS = [5, 6, 8, 12, 20];
const MARGINS = [1, 2, 3];

function length(unit: keyof typeof LENGTHS): OptionChoice {
  const { usual, most, sign } = LENGTHS[unit];
  const label = (count: number): string => t(`football.option.${unit}`, { count });
  return {
    value: `${unit}=${usual}`,
    label: t(`football.option.${unit}.heading`),
    hint: unit === "rounds" ? t("football.option.rounds.hint") : undefined,
    picture: () => icon(sign),
    amount: { most, question: t(`football.option.${unit}.amount`), label },
    houseRule: unit === "rounds",
  };
}

export const options: OptionGroup[] = [
  {
    id: "length",
    label: t("football.option.length"),
    houseRule: false,
    usual: "goals=3",
    choices: () => (Object.keys(LENGTHS) as (keyof typeof LENGTHS)[]).map(length),
  },
  {
    id: "pitch",
    label: t("football.option.pitch"),
    hint: t("football.option.pitch.hint"),
    houseRule: false,
    editor: { label: t("pitch.link"), path: "/pitch" },
    choices: () => [
      ...PITCHES.map((name) => ({
        value: `pitch=${name}`,
        label: t(`football.option.pitch.${name}`),
        picture: () => pitchPicture(builtInPitch(name)),
      })),
      ...ownPitchChoices(),
    ],
  },
  {
    id: "first",
    label: t("football.option.first"),
    houseRule: false,
    choices: () => [
      { value: "first=coin", label: t("football.option.first.coin") },
      { value: "first=home", label: t("football.seat.home") },
      { value: "first=away", label: t("football.seat.away") },
    ],
  },
  {
    id: "shot-clock",
    label: t("football.option.shotClock"),
    hint: t("football.option.shotClock.hint"),
    houseRule: true,
    choices: () => [
      { value: "shot-clock=none", label: t("football.option.shotClock.none") },
      ...SHOT_CLOCKS.map((count) => ({ value: `shot-clock=${count}`, label: t("football.option.turns", { count }) })),
    ],
  },
  {
    id: "margin",
    label: t("football.option.margin"),
    hint: t("football.option.margin.hint"),
    houseRule: true,
    choices: () => MARGINS.map((count) => ({ value: `margin=${count}`, label: t("football.option.goals", { count }) })),
  },
];

export const presets: Preset[] = [
  { id: "contest", label: t("football.preset.contest"), values: { pitch: "pitch=diamond", length: "rounds=3" } },
  {
    id: "tournament",
    label: t("football.preset.tournament"),
    values: { pitch: "pitch=lattice", "shot-clock": "shot-clock=5", margin: "margin=2" },
  },
];
