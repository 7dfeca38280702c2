import { t } from "../../../core/text";
import type { TacticsLesson } from "../../lesson";
import { illustrate } from "../rules/illustrate";
import { endOf } from "../wire";
import drills from "./tactics.json";

/** Home is to move. It is data, so that the tests of package footballlesson can prove it. Routes are as in a Diagram. */
interface Drill {
  pitch: string;
  position: string;
  aim: string;
  /** The line-up that is there to be mended. */
  begun?: string;
  solution: string;
  /** The picture's position, if it is the one after the solution. */
  drawn?: string;
  runs?: string[];
  kicks?: string[];
  /** The shots that are to be stopped. */
  threats?: string[];
  /** Shots that the picture shows stopped. */
  closed?: string[];
}

/** The pictures are of one shape, and show the end at which play is. */
function rowsOf({ pitch, aim }: Drill): [number, number] {
  if (pitch === "lattice") return [5, 13];
  return aim === "stop-shots" ? [1, 7] : [5, 11];
}

export function tacticsLessons(): TacticsLesson[] {
  return (Object.keys(drills) as (keyof typeof drills)[]).map((id) => {
    const drill: Drill = drills[id];
    const { pitch, position, aim, begun, solution, drawn, runs, kicks, threats, closed } = drill;
    const goal = aim === "score" ? endOf(solution.split(":")) : undefined;
    return {
      id,
      series: "tactics",
      title: t(`football.lesson.${id}.title`),
      task: t(`football.lesson.${id}.task`),
      learnt: t(`football.lesson.${id}.learnt`),
      picture: () =>
        illustrate({
          pitch,
          position: drawn ?? position,
          rows: rowsOf(drill),
          runs,
          kicks,
          threats,
          forbiddenKicks: closed,
          goal,
        }),
      options: `pitch=${pitch}`,
      position,
      solution,
      danger: threats && { shots: threats.map((route) => ({ run: [], ball: route.split(" ") })) },
      aim,
      // A shot that is starred need not be found.
      aids: aim === "score" ? "aim" : "all",
      choices: begun ? { suggested: begun } : undefined,
      finish: { aim: "score", task: t("football.lesson.finish") },
    };
  });
}
