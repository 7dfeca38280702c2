import { svg } from "../../../core/dom";
import type { Marks } from "../../contract";
import { parseTeam } from "../position";
import { pathThrough, type View } from "../view";
import { type Danger, detailOf, endOf, legsOf, type Side, startOf } from "../wire";
import { drawBall, drawShirt } from "./figures";
import { drawArrowhead, drawMove, drawRing } from "./marks";
import { disc, group, placed, shape } from "./shapes";

/** Draws a turn along its routes, or a line-up as faint pawns. */
export function drawAdvice(view: View, advice: NonNullable<Marks["advice"]>, side: Side): SVGGElement {
  const target = (field: string, figure?: SVGGElement): SVGGElement =>
    placed(view.at(field), drawRing("advised"), figure && group("ghost", figure));
  const { run, ball } = detailOf(advice);
  const marks = advice.move.startsWith("=")
    ? parseTeam(advice.move, side).map((pawn) => target(pawn.field, drawShirt(pawn)))
    : [
        run.length > 0 && target(startOf(run)),
        run.length > 0 && target(endOf(run)),
        ball.length > 0 && endOf(ball) !== endOf(run) && target(endOf(ball), drawBall()),
        drawMove(view, { run, ball }, "advice"),
      ];
  return svg("g", { "data-advice": advice.move }, ...marks);
}

/** Draws the plainest shot in full. The others are threads, in one path so that a leg that many share is no heavier. */
export function drawDanger(view: View, { shots }: Danger): SVGGElement | undefined {
  const [plainest, ...others] = shots.map((shot) => detailOf({ detail: shot }));
  if (!plainest) return undefined;
  const at = (field: string) => view.at(field);
  const drawn = new Set(legsOf(plainest.ball).map(String));
  const fresh = (route: string[]): boolean => !drawn.has(String(route)) && Boolean(drawn.add(String(route)));
  const legs = others.flatMap(({ ball }) => legsOf(ball)).filter(fresh);
  const runs = others.map(({ run }) => run).filter((run) => run.length > 0 && String(run) !== String(plainest.run));
  const path = (routes: string[][]): string => routes.map((route) => pathThrough(route.map(at))).join("");
  const threads = path([...legs, ...runs.filter(fresh)]);
  const goals = new Set([plainest, ...others].map(({ ball }) => endOf(ball)));
  const bounces = new Set(others.flatMap(({ ball }) => ball.slice(1, -1)));

  return svg(
    "g",
    { "data-danger": shots.length },
    ...[...goals].map((field) => placed(at(field), disc("exposed", 13))),
    group(
      "danger fb-threads",
      shape("thread-edge", threads),
      shape("thread", threads),
      ...[...bounces].map((field) => placed(at(field), disc("bounce", 3.5))),
      ...legs.filter(([, to]) => goals.has(to)).map(([from, to]) => drawArrowhead(at(from), at(to))),
    ),
    drawMove(view, plainest, "danger"),
  );
}
