import { fill, setAttributes, svg } from "../../core/dom";
import { sound } from "../../core/sound";
import { t } from "../../core/text";
import { type Drag, distance, type Gestures, nearest, type Point, watchPointer } from "../pointer";
import { placing } from "./geometry";
import { BASE, FINISH, type PlaneAt } from "./model";
import { seatName } from "./outcome";
import type { Plane } from "./plane";
import { Stage } from "./stage";

const PLANE_REACH = 1.3;
const FIELD_REACH = 2;
const STEPS = Array.from({ length: FINISH - BASE + 1 }, (_, index) => BASE + index);
const KEY_STEPS: Record<string, number> = {
  ArrowUp: 1,
  ArrowRight: 1,
  ArrowDown: -1,
  ArrowLeft: -1,
  PageUp: 6,
  PageDown: -6,
};

/** A board on which any plane can be put on any field of its route: by a drag, two taps or the arrow keys. */
export class Arrangement implements Gestures {
  readonly element = svg("svg", { class: "aero aero-live", role: "group", "aria-label": t("aeroplane.label.board") });
  private stage!: Stage;
  private chosen: Plane | undefined;

  constructor(private readonly onChange: () => void) {
    watchPointer(this.element, this, new AbortController().signal);
  }

  get planes(): PlaneAt[] {
    return this.stage.fleet.planes.map(({ seat, step }) => ({ seat, step }));
  }

  show(planes: PlaneAt[]): void {
    this.stage = new Stage("blue", { planes });
    setAttributes(this.element, { viewBox: this.stage.element.getAttribute("viewBox") ?? "" });
    fill(this.element, ...this.stage.element.children);
    this.chosen = undefined;
    for (const plane of this.stage.fleet.planes) {
      setAttributes(plane.element, {
        role: "spinbutton",
        tabindex: 0,
        "aria-label": t("aeroplane.editor.plane", { seat: seatName(plane.seat), number: plane.hangar + 1 }),
        "aria-valuemin": BASE,
        "aria-valuemax": FINISH,
        onkeydown: (event: KeyboardEvent) => this.press(plane, event),
      });
      describe(plane);
    }
  }

  tap(at: Point): void {
    const { chosen } = this;
    if (chosen) this.put(chosen, this.stepAt(chosen, at) ?? chosen.step);
    else this.choose(this.planeAt(at));
  }

  hover(at: Point | undefined): void {
    this.element.classList.toggle("aero-pointing", Boolean(at && (this.chosen ?? this.planeAt(at))));
  }

  drag(from: Point): Drag | undefined {
    const plane = this.planeAt(from);
    if (!plane) return undefined;
    this.choose(undefined);
    plane.raise();
    return {
      move: ({ x, y }) => plane.put({ x, y, lift: 0.7 }),
      drop: (at) => this.put(plane, (at && this.stepAt(plane, at)) ?? plane.step),
    };
  }

  private press(plane: Plane, event: KeyboardEvent): void {
    const steps = KEY_STEPS[event.key];
    if (!steps) return;
    event.preventDefault();
    this.put(plane, Math.max(BASE, Math.min(FINISH, plane.step + steps)));
  }

  private choose(plane: Plane | undefined): void {
    this.chosen = plane;
    fill(this.stage.halos);
    if (!plane) return;
    sound("pick");
    const halo = { class: "aero-halo", "data-seat": plane.seat, "data-chosen": true, transform: placing(plane.pose) };
    this.stage.halos.append(svg("g", halo, svg("circle", { class: "aero-disc", r: 1 })));
  }

  private put(plane: Plane, step: number): void {
    plane.step = step;
    describe(plane);
    this.choose(undefined);
    this.stage.fleet.show({ planes: this.planes });
    sound("step");
    this.onChange();
  }

  private planeAt(at: Point): Plane | undefined {
    return nearest(this.stage.fleet.planes, at, ({ pose }) => pose, PLANE_REACH);
  }

  private stepAt({ seat }: Plane, at: Point): number | undefined {
    const { layout } = this.stage;
    if (distance(at, layout.base(seat)) < FIELD_REACH) return BASE;
    return nearest(STEPS, at, (step) => layout.spot({ seat, step }), FIELD_REACH);
  }
}

function describe({ element, step }: Plane): void {
  const text = step === BASE ? t("aeroplane.label.planeInBase") : t("aeroplane.label.plane", { step });
  setAttributes(element, { "aria-valuenow": step, "aria-valuetext": text });
}
