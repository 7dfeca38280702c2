import { t } from "../../core/text";
import type { AidsChoice } from "../contract";

export function aids(): AidsChoice[] {
  return (["few", "all", "aim"] as const).map((value) => ({
    value,
    label: t(`football.aids.${value}`),
    hint: t(`football.aids.${value}.hint`),
  }));
}
