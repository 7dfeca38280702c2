import { t } from "../core/text";

const MINUTE = 60;
const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Gives a time in the largest unit that it is a whole number of. */
export function spanText(seconds: number): string {
  if (seconds % DAY === 0) return t("time.days", { count: seconds / DAY });
  if (seconds % HOUR === 0) return t("time.hours", { count: seconds / HOUR });
  if (seconds % MINUTE === 0) return t("time.minutes", { count: seconds / MINUTE });
  return t("time.seconds", { count: seconds });
}

export const timerText = (seconds: number): string => t("terms.timer", { time: spanText(seconds) });

export const clockFace = (seconds: number): string =>
  `${Math.floor(seconds / MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;

/** Gives a turn's time in whole hours, rounded down, if it is too long for a clock's face. */
export function hoursLeft(ms: number): string | undefined {
  const count = Math.floor(ms / 1000 / HOUR);
  return count >= 2 ? t("time.hours", { count }) : undefined;
}
