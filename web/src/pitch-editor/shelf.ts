import { keep } from "../core/keep";
import { recall, remember } from "../core/storage";
import { isolate, t } from "../core/text";
import type { OptionChoice } from "../games/contract";
import { pitchPicture } from "../games/football/pictures";
import { Sketch } from "./sketch";

/** A pitch that this device remembers. */
export interface OwnPitch {
  id: string;
  name: string;
  /** As a Sketch writes it. */
  sketch: string;
  /** The server has found no fault in it. */
  sound: boolean;
}

/** The last one edited comes first. */
export const ownPitches = (): OwnPitch[] => recall<OwnPitch[]>("pitches", []);

export function savePitch(pitch: OwnPitch): void {
  keep("pitches", [pitch, ...ownPitches().filter(({ id }) => id !== pitch.id)]);
}

export function deletePitch(pitch: OwnPitch): void {
  remember(
    "pitches",
    ownPitches().filter(({ id }) => id !== pitch.id),
  );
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

/** The device's pitches as answers. One with a fault stays among them, so that no other takes its place unnoticed. */
export function ownPitchChoices(): OptionChoice[] {
  return ownPitches().map((pitch) => ({
    value: optionFor(pitch),
    label: pitch.sound ? pitch.name : t("pitch.unready", { name: isolate(pitch.name) }),
    pitch: drawingOf(pitch),
    picture: () => thumbnail(pitch.sketch),
    ...(!pitch.sound && {
      fault: t("pitch.unready.detail", { name: isolate(pitch.name) }),
      editor: { label: t("pitch.mend"), href: `/pitch?open=${pitch.id}` },
    }),
  }));
}
