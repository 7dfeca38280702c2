import { randomText } from "../core/random";
import { recall, remember } from "../core/storage";
import { isolate, t } from "../core/text";
import type { OptionChoice } from "../games/contract";
import { pitchPicture } from "../games/football/pictures";
import { itemsOf, nextRevision, putItems } from "../people/items";
import { Sketch } from "./sketch";
import { deletionsOf, itemName, type OwnPitch, pitchesIn, pitchItems, sameDrawing } from "./versions";

export type { OwnPitch };

/** Tells this browser's edits from those of the profile's other devices. */
export function writer(): string {
  if (!recall("writer", "")) remember("writer", randomText().slice(0, 8));
  return recall("writer", "");
}

/** The one that was last saved here comes first, and then the last one edited. */
export function ownPitches(token?: string): OwnPitch[] {
  const last = recall("lastPitch", "");
  return pitchesIn(itemsOf(token), writer()).sort((a, b) => Number(b.id === last) - Number(a.id === last));
}

export function savePitch(pitch: OwnPitch, token?: string): void {
  remember("lastPitch", pitch.id);
  const kept = ownPitches(token).find(({ id }) => id === pitch.id);
  // A look at a pitch must not count as an edit, which would outlive its deletion elsewhere.
  if (kept && sameDrawing(kept, pitch) && kept.sound === pitch.sound) return;
  putItems(pitchItems(pitch, writer(), nextRevision(itemName(pitch.id, writer()), token)), token);
}

export function deletePitch({ id }: OwnPitch): void {
  putItems(ownPitches().flatMap((pitch) => (pitch.id === id ? deletionsOf(pitch) : [])));
}

/** Makes a pitch that is not saved yet, under a name that no other has unless one is given. */
export function newPitch(drawing: string, name?: string): OwnPitch {
  const names = ownPitches().map((pitch) => pitch.name);
  const unused = Array.from({ length: names.length + 1 }, (_, i) => t("pitch.name.fresh", { number: i + 1 })).find(
    (name) => !names.includes(name),
  );
  const id = crypto.getRandomValues(new Uint32Array(2)).join("");
  return { id, name: name ?? unused ?? "", sketch: Sketch.read(drawing).toString(), sound: false };
}

/** The text to send or export: the name on the first row, then the sketch. */
export const drawingOf = ({ name, sketch }: OwnPitch): string => `name: ${name}\n${sketch.replace(/ +$/gm, "")}`;

export const thumbnail = (drawing: string): SVGSVGElement => pitchPicture(Sketch.read(drawing).pitch);

/** The option only tells the pitches apart; the server uses the drawing. */
export const optionFor = ({ id }: OwnPitch): string => `pitch=own-${id}`;

/** The profile's pitches as answers. One with a fault stays among them, so that no other takes its place unnoticed. */
export function ownPitchChoices(): OptionChoice[] {
  return ownPitches().map((pitch) => ({
    value: optionFor(pitch),
    label: pitch.sound ? pitch.name : t("pitch.unready", { name: isolate(pitch.name) }),
    pitch: drawingOf(pitch),
    picture: () => thumbnail(pitch.sketch),
    ...(!pitch.sound && {
      fault: t("pitch.unready.detail", { name: isolate(pitch.name) }),
      editor: { label: t("pitch.mend"), path: `/pitch?open=${pitch.id}` },
    }),
  }));
}
