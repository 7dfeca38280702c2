import { keep, type OwnPitch } from "./shelf";
import { Sketch } from "./sketch";

/** The pitch in the editor, with its undo history. It is kept on the device from its first change. */
export class Draft {
  sketch: Sketch;
  private past: string[] = [];
  private future: string[] = [];

  constructor(
    public pitch: OwnPitch,
    private readonly changed: () => void,
  ) {
    this.sketch = Sketch.read(pitch.sketch);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  open(pitch: OwnPitch): void {
    [this.pitch, this.sketch, this.past, this.future] = [pitch, Sketch.read(pitch.sketch), [], []];
    this.changed();
  }

  /** Reports whether anything changed. An edit that goes on from the last is undone with it. */
  edit(change: (sketch: Sketch) => void, goesOn = false): boolean {
    change(this.sketch);
    if (this.sketch.toString() === this.pitch.sketch) return false;
    if (!goesOn) this.past.push(this.pitch.sketch);
    this.future = [];
    this.store({ sketch: this.sketch.toString(), sound: false });
    return true;
  }

  rename(name: string): void {
    this.store({ name, sound: false });
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: string[], to: string[]): void {
    const sketch = from.pop();
    if (sketch === undefined) return;
    to.push(this.pitch.sketch);
    this.sketch = Sketch.read(sketch);
    this.store({ sketch, sound: false });
  }

  private store(change: Partial<OwnPitch>): void {
    this.pitch = { ...this.pitch, ...change };
    keep(this.pitch);
    this.changed();
  }
}
