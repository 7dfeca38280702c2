import { sentence, sentences } from "../../../access/words";
import { listOf, t } from "../../../core/text";
import type { Move } from "../../speech";
import { type Choice, type Detail, FINISH, lastStepOf, type PlaneAt } from "../model";
import { hindrance, seatName } from "../outcome";

function tellLosses(planes: PlaneAt[] | undefined): string | undefined {
  const names = planes?.map(({ seat, step }) => t("access.aeroplane.plane", { seat: seatName(seat), step }));
  return names?.length ? t("access.aeroplane.captured", { planes: listOf(names) }) : undefined;
}

export function tellMove({ detail: given }: Pick<Move, "detail">): string {
  const detail = given as Detail | undefined;
  if (!detail?.legs)
    return sentences(sentence(t(`aeroplane.remark.${detail?.outcome ?? "pass"}`)), tellLosses(detail?.recalled));
  return sentences(
    ...detail.legs.flatMap(({ kind, steps, captured }) => [
      t(`access.aeroplane.${kind}`, { from: detail.from, to: steps.at(-1) ?? detail.from }),
      tellLosses(captured),
    ]),
    detail.crashed && t("access.aeroplane.crashed"),
    sentence(hindrance(detail) ?? ""),
    lastStepOf(detail) === FINISH && sentence(t("aeroplane.remark.finish")),
  );
}

export function tellChoice(choice: Choice, index: number): string {
  return t("access.aeroplane.choice", { number: index + 1, what: tellMove(choice) });
}
