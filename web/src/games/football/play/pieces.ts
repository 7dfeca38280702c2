import { fill, setAttributes, svg } from "../../../core/dom";
import { easeInOut, easeOut, tween } from "../../../core/motion";
import { sound } from "../../../core/sound";
import { between, distance, type Point } from "../../pointer";
import { atFoot, drawBall, drawShirt } from "../art/figures";
import { group } from "../art/shapes";
import { type Position, pawnOn } from "../position";
import { STEP, translate, type View } from "../view";
import { endOf, legsOf, type Side, startOf } from "../wire";

const STRIDE_MS = 150;
const HOP_HEIGHT = 6;
const KICK_MS = { least: 130, perField: 55 };
const SPIN_PER_FIELD = 100;
const ENTRANCE_MS = 550;

/**
 * The pawns and the ball as they are on the screen, which may be ahead of the match by a staged run.
 * `show` makes new elements, so an animation that it overtakes ends unseen.
 */
export class Pieces {
  readonly element = group("pieces");
  position: Position = { pawns: [], ball: "" };
  private pawns = new Map<string, SVGGElement>();
  private ball = svg("g");

  constructor(private readonly view: View) {}

  show(position: Position): void {
    this.position = position;
    this.pawns = new Map(
      position.pawns.map((pawn) => [
        pawn.field,
        svg("g", { "data-pawn": pawn.field, "data-seat": pawn.side }, drawShirt(pawn)),
      ]),
    );
    this.ball = svg("g", { "data-ball": position.ball }, drawBall());
    for (const [field, pawn] of this.pawns) put(pawn, this.view.at(field));
    put(this.ball, this.restOfBall(position.ball));
    fill(this.element, ...this.pawns.values(), this.ball);
  }

  /** Moves a pawn at once. */
  shift(from: string, to: string): void {
    const pawns = this.position.pawns.map((pawn) => (pawn.field === from ? { ...pawn, field: to } : pawn));
    this.show({ ...this.position, pawns });
  }

  /** Holds the pawn on a field, or "ball", under a finger until `release`. */
  carry(piece: string, at: Point): void {
    const element = piece === "ball" ? this.ball : this.pawns.get(piece);
    if (!element) return;
    element.classList.add("fb-carried");
    put(element, at);
    if (element.nextSibling) this.element.append(element);
  }

  release(): void {
    this.show(this.position);
  }

  async run(route: string[]): Promise<void> {
    const ballBefore = this.restOfBall(this.position.ball);
    this.shift(startOf(route), endOf(route));
    const [runner, ball] = [this.pawns.get(endOf(route)), this.ball];
    const ballAfter = this.restOfBall(this.position.ball);
    const legs = legsOf(route.map((field) => this.view.at(field)));
    for (const [i, [from, to]] of legs.entries()) {
      if (!runner?.isConnected) return;
      await move(STRIDE_MS, (progress) => {
        const { x, y } = between(from, to, easeInOut(progress));
        put(runner, { x, y: y - HOP_HEIGHT * 4 * progress * (1 - progress) });
        put(ball, between(ballBefore, ballAfter, i === legs.length - 1 ? progress : 0));
      });
      sound("step");
    }
  }

  async kick(route: string[]): Promise<void> {
    this.show({ ...this.position, ball: endOf(route) });
    const ball = this.ball;
    const patches = ball.querySelector(".fb-patches");
    const legs = legsOf(route.map((field) => this.restOfBall(field)));
    for (const [i, [from, to]] of legs.entries()) {
      const fields = distance(from, to) / STEP;
      sound(i === 0 ? "kick" : "bounce");
      await move(KICK_MS.least + KICK_MS.perField * fields, (progress) => {
        const rolled = i === legs.length - 1 ? easeOut(progress) : progress;
        put(ball, between(from, to, rolled));
        patches?.setAttribute("transform", `rotate(${(rolled - 1) * fields * SPIN_PER_FIELD})`);
      });
    }
  }

  /** Lets a side run out from its keeper's field to where it is shown. */
  async runOut(side: Side): Promise<void> {
    const team = this.position.pawns.filter((pawn) => pawn.side === side);
    const tunnel = this.view.at(team[0]?.field ?? this.position.ball);
    const runners = team.map(({ field }) => ({ element: this.pawns.get(field), to: this.view.at(field) }));
    await move(ENTRANCE_MS, (progress) => {
      for (const { element, to } of runners) if (element) put(element, between(tunnel, to, easeOut(progress)));
    });
  }

  restOfBall(field: string): Point {
    return pawnOn(this.position, field) ? atFoot(this.view.at(field)) : this.view.at(field);
  }
}

function put(piece: SVGGElement, at: Point): void {
  setAttributes(piece, { transform: translate(at) });
}

/** As `tween`, but draws the start at once: the piece has already been shown at its end. */
function move(ms: number, draw: (progress: number) => void): Promise<void> {
  draw(0);
  return tween(ms, draw);
}
