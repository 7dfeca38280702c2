// Pitches as a profile's items. Each device writes a pitch under a name of its own, and deletes the
// revision that it began from. So an edit that it has not seen survives, as a second pitch.

import type { Item } from "../api/wire.gen";
import { valueIn } from "../people/merge";

const PREFIX = "pitch/";

/** A pitch that a profile keeps. */
export interface OwnPitch {
  id: string;
  name: string;
  /** As a Sketch writes it. */
  sketch: string;
  /** The server has found no fault in it. */
  sound: boolean;
  /** The items that it was read from. */
  sources?: Item[];
}

export const itemName = (id: string, writer: string): string => `${PREFIX}${id}/${writer}`;

export const sameDrawing = (a: OwnPitch, b: OwnPitch): boolean => a.name === b.name && a.sketch === b.sketch;

/** The last one edited comes first. Of two versions, this writer's keeps the id, since it may be in the editor. */
export function pitchesIn(items: Item[], writer: string): OwnPitch[] {
  const isOwn = ({ name }: Item): number => Number(name.endsWith(`/${writer}`));
  const versions = items
    .filter(({ name }) => name.startsWith(PREFIX))
    .sort((a, b) => isOwn(b) - isOwn(a) || b.revision - a.revision);
  const found: { id: string; pitch: Required<OwnPitch>; revision: number }[] = [];
  for (const item of versions) {
    const [, id = "", by] = item.name.split("/");
    const { name, sketch, sound } = valueIn<Partial<OwnPitch>>(item) ?? {};
    if (typeof name !== "string" || typeof sketch !== "string") continue;
    const rivals = found.filter((other) => other.id === id);
    const pitch = { id: rivals.length > 0 ? `${id}-${by}` : id, name, sketch, sound: sound === true, sources: [item] };
    const twin = rivals.find((other) => sameDrawing(other.pitch, pitch));
    if (twin) twin.pitch.sources.push(item);
    else found.push({ id, pitch, revision: item.revision });
  }
  return found.sort((a, b) => b.revision - a.revision).map(({ pitch }) => pitch);
}

export const deletionsOf = ({ sources = [] }: OwnPitch): Item[] => sources.map((item) => ({ ...item, body: "" }));

/** The items that save a pitch. The revision must be above the writer's last one. */
export function pitchItems(pitch: OwnPitch, writer: string, revision: number): Item[] {
  const { id, name, sketch, sound } = pitch;
  return [
    ...deletionsOf(pitch),
    { name: itemName(id, writer), revision, body: JSON.stringify({ name, sketch, sound }) },
  ];
}
