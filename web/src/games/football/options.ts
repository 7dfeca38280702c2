import { t } from "../../core/text";
import { ownPitchChoices } from "../../pitch-editor/shelf";
import type { OptionChoice, OptionGroup, Preset } from "../contract";
import { builtInPitch } from "./built-in";
import { pitchPicture } from "./pictures";

/** The one on which skill counts most is offered first. */
export const PITCHES = ["diamond", "classic", "lattice", "junior"] as const;
const LENGTHS = {
  rounds: [1, 3, 5],
  goals: [1, 2, 3, 5, 7, 10],
  minutes: [3, 5, 10, 15, 20, 30],
  turns: [10, 20, 30, 50, 100],
};
const SHOT_CLOCKS = [5, 6, 8, 12, 20];
const MARGINS = [1, 2, 3];

function lengths(unit: keyof typeof LENGTHS): OptionChoice[] {
  return LENGTHS[unit].map((count) => ({
    value: `${unit}=${count}`,
    label: t(`football.option.${unit}`, { count }),
    heading: t(`football.option.${unit}.heading`),
    houseRule: unit === "rounds",
  }));
}

export const options: OptionGroup[] = [
  {
    id: "pitch",
    label: t("football.option.pitch"),
    hint: t("football.option.pitch.hint"),
    houseRule: false,
    editor: { label: t("pitch.link"), href: "/pitch" },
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
    id: "length",
    label: t("football.option.length"),
    hint: t("football.option.length.hint"),
    houseRule: false,
    usual: "goals=3",
    choices: () => [...lengths("rounds"), ...lengths("goals"), ...lengths("minutes"), ...lengths("turns")],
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
