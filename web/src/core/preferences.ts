import { recall, remember } from "./storage";

export interface Preferences {
  speed: "slow" | "normal" | "fast" | "instant";
  theme: "auto" | "light" | "dark";
  sound: boolean;
  /** Prompts, refusals, hints and lessons are spoken. */
  aloud: boolean;
  /** The coach shows danger, in matches that allow it. */
  danger: boolean;
  /** On a shared tablet, each player's controls face them. */
  facing: boolean;
  name: string;
}

export const preferences: Preferences = {
  speed: "normal",
  theme: "auto",
  sound: true,
  aloud: false,
  danger: false,
  facing: false,
  name: "",
  ...recall<Partial<Preferences>>("preferences", {}),
};

export function prefer(change: Partial<Preferences>): void {
  remember("preferences", Object.assign(preferences, change));
  applyToDocument();
}

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function applyToDocument(): void {
  document.documentElement.dataset.speed = preferences.speed;
  const system = systemIsDark.matches ? "dark" : "light";
  document.documentElement.dataset.theme = preferences.theme === "auto" ? system : preferences.theme;
}

systemIsDark.addEventListener("change", applyToDocument);
applyToDocument();
