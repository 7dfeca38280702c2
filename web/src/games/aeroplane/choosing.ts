import { sound } from "../../core/sound";
import { t } from "../../core/text";
import type { Table } from "../contract";
import { watchKeys } from "../keyboard";
import { type Drag, distance, type Gestures, nearest, type Point, watchPointer } from "../pointer";
import { choiceKeys } from "./keys";
import type { Choices, Seat } from "./model";
import { seatName } from "./outcome";
import { Picker } from "./picker";
import type { Plan } from "./plan";
import { Plane } from "./plane";
import type { Stage } from "./stage";

// Reaches, in board units. A field is 1 wide, and a fingertip on a phone about 2.
export const FINGER_REACH = 2.4;
const CLOSE_REACH = 1.3;
const ON_PLANE = 0.8;
/** A second tap this soon, in the same place, is the tail of a double tap. */
const DOUBLE_TAP_MS = 400;

export interface Decision {
  move: string;
  plane: Plane;
  /** It was dragged to its target, and is still there. */
  carried: boolean;
}

/**
 * Turns taps, drags and keys into one move. Nothing is played unseen: the first tap on a plane shows its
 * moves, and a mouse has shown them by pointing.
 */
export class Choosing implements Gestures {
  private readonly picker: Picker;
  /** The plane that stays shown when the mouse points at no other. */
  private chosen: Plane | undefined;
  private lastChoice: { at: Point; time: number } | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly table: Table,
    private readonly seat: Seat,
    private readonly choices: Choices,
    private readonly decide: (decision: Decision) => void,
  ) {
    this.picker = new Picker(stage, table, seat, choices.moves);
    this.choose(undefined);
  }

  listen(signal: AbortSignal): void {
    const { element } = this.stage;
    watchPointer(element, this, signal);
    const keys = choiceKeys(
      this.picker,
      this.choices.moves,
      (plane) => this.choose(plane),
      (plan) => this.play(plan, false),
    );
    watchKeys(element, keys, signal);
    signal.addEventListener("abort", () => {
      this.picker.clear();
      element.classList.remove("aero-pointing");
    });
  }

  /** Chooses a plane on a step, so that the end of an advised route can be tapped at once. */
  suggest(step: number | undefined): void {
    const plane = this.picker.movable.find((each) => each.step === step);
    if (plane && this.chosen?.step !== step) this.choose(plane);
  }

  /** Plays the shown plane's move, if it has only one. */
  playShown(): void {
    const [plan, other] = this.picker.plans;
    if (plan && !other) this.play(plan, false);
  }

  tap(at: Point): void {
    if (this.isDoubleTap(at)) return;
    const obstacle = this.obstacleAt(at);
    const found = this.legalAt(at, obstacle ? CLOSE_REACH : FINGER_REACH);
    if (found instanceof Plane) this.tapPlane(found, at);
    else if (found) this.play(found, false);
    else if (obstacle) this.refuse(obstacle);
    else this.choose(undefined);
  }

  hover(at: Point | undefined): void {
    // A plane that is only pointed at keeps its targets for as long as the mouse stays on it.
    if (this.picker.shown !== this.chosen && !(at && this.movableAt(at) === this.picker.shown)) {
      this.picker.show(this.chosen);
    }
    const found = at && this.legalAt(at, CLOSE_REACH);
    if (found instanceof Plane) this.picker.show(found);
    this.picker.aim(found instanceof Plane ? undefined : found);
    this.stage.element.classList.toggle("aero-pointing", found !== undefined);
  }

  drag(from: Point): Drag | undefined {
    const plane = this.movableAt(from);
    if (!plane) return undefined;
    const parked = plane.pose;
    const seen = this.picker.shown === plane;
    const planAt = (at: Point): Plan | undefined =>
      nearest(this.picker.plans, at, (plan) => plan.place, Math.min(FINGER_REACH, distance(at, parked) + 0.01));
    this.choose(plane);
    plane.raise();
    return {
      move: ({ x, y }) => {
        plane.put({ x, y, lift: 0.7 });
        this.picker.aim(planAt({ x, y }));
      },
      drop: (at) => {
        const plan = at && planAt(at);
        plane.put(plan ? { ...plan.place, lift: 0 } : parked);
        if (plan) this.play(plan, true);
        // A small child's tap slides, and must still count as one.
        else if (seen && at && distance(at, from) < ON_PLANE) this.tap(from);
      },
    };
  }

  private tapPlane(plane: Plane, at: Point): void {
    if (plane.step === this.picker.shown?.step && this.picker.plans.length === 1) {
      this.picker.show(plane);
      this.playShown();
      return;
    }
    sound("pick");
    this.lastChoice = { at, time: performance.now() };
    this.choose(plane);
  }

  /** Where all the planes that can move are alike, one of them is always chosen. */
  private choose(plane: Plane | undefined): void {
    const { movable } = this.picker;
    const alike = movable.every(({ step }) => step === movable[0]?.step);
    this.chosen = plane ?? (alike ? movable[0] : undefined);
    this.picker.show(this.chosen);
  }

  private play({ choice }: Plan, carried: boolean): void {
    if (this.picker.shown) this.decide({ move: choice.move, plane: this.picker.shown, carried });
  }

  private refuse(plane: Plane): void {
    const stuck = plane.seat === this.seat && this.choices.stuck.find(({ step }) => step === plane.step);
    const why = stuck ? stuck.illegal : t("aeroplane.explain.notYours", { seat: seatName(this.seat) });
    this.table.explain(why, plane.element);
  }

  private isDoubleTap(at: Point): boolean {
    const last = this.lastChoice;
    return !!last && performance.now() - last.time < DOUBLE_TAP_MS && distance(at, last.at) < ON_PLANE;
  }

  /** A target comes before a plane that stands on it, or a squadron could never be formed. */
  private legalAt(at: Point, reach: number): Plan | Plane | undefined {
    const { plans, movable } = this.picker;
    const placeOf = (item: Plan | Plane): Point =>
      item instanceof Plane ? this.stage.layout.spot(item, item.hangar) : item.place;
    return nearest([...plans, ...movable], at, placeOf, reach);
  }

  private movableAt(at: Point): Plane | undefined {
    return nearest(this.picker.movable, at, (plane) => this.stage.layout.spot(plane, plane.hangar), CLOSE_REACH);
  }

  private obstacleAt(at: Point): Plane | undefined {
    const others = this.stage.fleet.planes.filter((plane) => !this.picker.movable.includes(plane));
    return nearest(others, at, (plane) => plane.pose, ON_PLANE);
  }
}
