import { type OwnPitch, savePitch } from "./shelf";
import { Sketch } from "./sketch";

/** The pitch in the editor, with its undo history. It is saved on the device from its first change. */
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

  /** Reports whether anything changed. With `mergeWithLast`, one undo reverts this edit and the previous one. */
  edit(change: (sketch: Sketch) => void, mergeWithLast = false): boolean {
    change(this.sketch);
    if (this.sketch.toString() === this.pitch.sketch) return false;
    if (!mergeWithLast) this.past.push(this.pitch.sketch);
    this.future = [];
    this.store({ sketch: this.sketch.toString(), sound: false });
    return true;
  }

  rename(name: string): void {
    this.store({ name, sound: false });
  }

  undo(): void {
    this.restore(this.past, this.future);
  }

  redo(): void {
    this.restore(this.future, this.past);
  }

  private restore(from: string[], to: string[]): void {
    const sketch = from.pop();
    if (sketch === undefined) return;
    to.push(this.pitch.sketch);
    this.sketch = Sketch.read(sketch);
    this.store({ sketch, sound: false });
  }

  private store(change: Partial<OwnPitch>): void {
    this.pitch = { ...this.pitch, ...change };
    savePitch(this.pitch);
    this.changed();
  }
}
