import { t } from "../../../core/text";
import type { Lesson, RulesLesson } from "../../lesson";
import { illustrate } from "../rules/illustrate";
import { SERIES } from "./series";
import { tacticsLessons } from "./tactics";

export function lessons(): Lesson[] {
  return [...rulesLessons(), ...tacticsLessons()];
}

export function rulesLessons(): RulesLesson[] {
  return SERIES.map(({ id, rules, position, solution, objection, drawing, options, threat }) => ({
    id,
    rules,
    title: t(`football.lesson.${id}.title`),
    task: t(`football.lesson.${id}.task`),
    learnt: t(`football.lesson.${id}.learnt`),
    picture: () => illustrate({ position, ...drawing }),
    options: options ?? "pitch=junior",
    position,
    solution,
    danger: threat && { shots: [{ run: [], ball: threat.split(" ") }] },
    aim: threat && "stop-shots",
    objection,
  }));
}
