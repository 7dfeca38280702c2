import { fill, setAttributes, svg } from "../../core/dom";
import { t } from "../../core/text";
import type { Table } from "../contract";
import { placing } from "./geometry";
import type { Choice, Seat } from "./model";
import { forecast } from "./outcome";
import { drawPlan, type Plan } from "./plan";
import type { Plane } from "./plane";
import type { Stage } from "./stage";

/** Shows which planes can move and where one of them would go, on the board and in the prompt. */
export class Picker {
  readonly movable: Plane[];
  /** The plane whose moves are drawn. */
  shown: Plane | undefined;
  plans: Plan[] = [];
  aimed: Plan | undefined;
  private prompted = "";

  constructor(
    private readonly stage: Stage,
    private readonly table: Table,
    seat: Seat,
    private readonly choices: Choice[],
  ) {
    this.movable = stage.fleet.planes.filter((plane) => plane.seat === seat && this.choicesOf(plane).length > 0);
    for (const plane of this.movable) {
      plane.raise();
      setAttributes(plane.element, { "data-movable": true });
    }
    this.draw();
  }

  /** Draws a plane's moves, or without a plane none. */
  show(plane: Plane | undefined): void {
    if (plane === this.shown) return;
    this.shown = plane;
    this.draw();
  }

  /** Singles out one of the drawn moves, or none. */
  aim(aimed: Plan | undefined): void {
    this.aimed = aimed;
    for (const plan of this.plans) {
      setAttributes(plan.target, { "data-aimed": plan === aimed });
      for (const part of [plan.route, plan.marker]) part.classList.toggle("aero-faded", !!aimed && plan !== aimed);
    }
    const plan = aimed ?? (this.plans.length === 1 ? this.plans[0] : undefined);
    if (plan) this.prompt(forecast(plan.choice.detail), plan.choice.detail.crashed);
    else this.prompt(t(this.shown ? "aeroplane.prompt.stayOrJump" : "aeroplane.prompt.pick"));
  }

  clear(): void {
    for (const { element } of this.movable) {
      setAttributes(element, { "data-movable": false });
    }
    fill(this.stage.halos);
    this.stage.showPlans([]);
  }

  private choicesOf(plane: Plane): Choice[] {
    return this.choices.filter(({ detail }) => detail.from === plane.step);
  }

  private draw(): void {
    const { stage, shown } = this;
    this.plans = shown ? this.choicesOf(shown).map((choice) => drawPlan(stage.layout, shown, choice)) : [];
    for (const { target, choice } of this.plans) {
      setAttributes(target, { "data-target": true, "data-move": choice.move });
    }
    stage.showPlans(this.plans);
    fill(stage.halos, ...this.movable.map((plane) => this.halo(plane)));
    this.aim(undefined);
  }

  private halo(plane: Plane): SVGGElement {
    const place = this.stage.layout.spot(plane, plane.hangar);
    return svg(
      "g",
      { class: "aero-halo", "data-seat": plane.seat, "data-chosen": plane === this.shown, transform: placing(place) },
      !this.shown && svg("circle", { class: "aero-ping", r: 1 }),
      svg("circle", { class: "aero-disc", r: 1 }),
    );
  }

  /** A prompt that was set again on every move of the mouse would wipe out the coach's reason. */
  private prompt(text: string, warn = false): void {
    if (text !== this.prompted) this.table.prompt(text, warn ? "warning" : undefined);
    this.prompted = text;
  }
}
