import { sayInstead } from "../../../access/voice";
import { fill, setAttributes } from "../../../core/dom";
import type { Keys } from "../../keyboard";
import { disc, group, placed } from "../art/shapes";
import type { View } from "../view";

/** What the keyboard can do on a pitch, as things stand. */
export interface Targets {
  fields(): string[];
  /** The few that matter most: players, the ball and shots. */
  landmarks(): string[];
  /** Shows what Enter would do on a field, and returns that in words. */
  point(field: string): string;
  enter(field: string): void;
  escape(): void;
  finish?(): void;
}

/** The keyboard's place on a pitch. It only ever rests on a legal target. */
export class Cursor {
  readonly element = group("cursor");
  /** Where it is, or was last. */
  private field?: string;
  private shown = false;

  constructor(private readonly view: () => View) {}

  hide(): void {
    this.shown = false;
    fill(this.element);
    setAttributes(this.element, { "data-cursor": false });
  }

  /** Left and right go through every target in reading order, so that none is out of reach. */
  keys(targets: Targets, start: string): Keys {
    this.field = start;
    const go = (field: string | undefined): void => {
      if (!field) return;
      [this.field, this.shown] = [field, true];
      fill(this.element, placed(this.view().at(field), disc("cursor-edge", 17), disc("cursor-ring", 17)));
      setAttributes(this.element, { "data-cursor": field });
      sayInstead(targets.point(field));
    };
    const enter = (): void => {
      const { field = start, shown } = this;
      // Nothing is played unseen.
      if (shown && targets.fields().includes(field)) targets.enter(field);
      else go(this.along(targets.landmarks(), 1) ?? this.along(targets.fields(), 1));
    };
    return {
      ArrowRight: () => go(this.along(targets.fields(), 1)),
      ArrowLeft: () => go(this.along(targets.fields(), -1)),
      ArrowDown: () => go(this.across(targets.fields(), 1)),
      ArrowUp: () => go(this.across(targets.fields(), -1)),
      PageDown: () => go(this.along(targets.landmarks(), 1)),
      PageUp: () => go(this.along(targets.landmarks(), -1)),
      Enter: enter,
      Escape: () => {
        this.hide();
        targets.escape();
      },
      e: () => targets.finish?.(),
    };
  }

  private offset(field: string): { x: number; y: number } {
    const [from, to] = [this.view().at(this.field ?? field), this.view().at(field)];
    return { x: to.x - from.x, y: to.y - from.y };
  }

  private along(fields: string[], way: 1 | -1): string | undefined {
    const rank = (field: string): number => way * (this.offset(field).y * 1000 + this.offset(field).x);
    const ordered = fields.toSorted((a, b) => rank(a) - rank(b));
    // A hidden cursor comes back where it was, if that is still a target.
    return ordered.find((field) => rank(field) >= Number(this.shown)) ?? ordered[0];
  }

  private across(fields: string[], way: 1 | -1): string | undefined {
    const away = (field: string): number => Math.abs(this.offset(field).y) + 1.5 * Math.abs(this.offset(field).x);
    const beyond = fields.filter((field) => way * this.offset(field).y > 0);
    return (beyond.length > 0 ? beyond : fields).toSorted((a, b) => away(a) - away(b))[0];
  }
}
