import { named, sentence, sentences } from "../../../access/words";
import type { Spot } from "../../../api/types";
import { listOf, t } from "../../../core/text";
import { colourOf, RING_FIELDS, ringFieldOf } from "../geometry";
import { BASE, type Danger, FINISH, type PlaneAt, readPosition, SEATS, type Seat, SHORTCUT, START } from "../model";
import { inTeams } from "../options";
import { chanceText, seatName } from "../outcome";

const REACH = 6;
const STEPS = Array.from({ length: FINISH + 1 }, (_, step) => step);

const planesOf = (spot: Spot): PlaneAt[] => readPosition(spot.position).planes;
const stepName = (step: number): string => t("access.aeroplane.step", { step });

/** The step on which a seat would meet a plane, if it can. */
function stepFor(seat: Seat, plane: PlaneAt): number | undefined {
  if (plane.seat === seat) return plane.step;
  const field = ringFieldOf(plane);
  return field === undefined ? undefined : STEPS.find((step) => ringFieldOf({ seat, step }) === field);
}

/** How many fields a plane is ahead of a place, or behind it if that is negative. */
function lead(plane: PlaneAt, place: PlaneAt): number | undefined {
  if (plane.step === BASE || plane.step === FINISH) return undefined;
  if (plane.seat === place.seat) return plane.step - place.step;
  // A start spot lies just before its colour's first field.
  const waiting = Number(plane.step === START);
  const [its, ours] = [ringFieldOf({ ...plane, step: plane.step + waiting }), ringFieldOf(place)];
  if (its === undefined || ours === undefined) return undefined;
  const fields = ((its - waiting - ours + 1.5 * RING_FIELDS) % RING_FIELDS) - RING_FIELDS / 2;
  return waiting && fields >= 0 ? undefined : fields;
}

function near(place: PlaneAt, planes: PlaneAt[], least: number, most: number): string[] {
  return planes.flatMap((plane) => {
    const fields = lead(plane, place);
    if (!fields || fields < least || fields > most) return [];
    const values = { seat: seatName(plane.seat), distance: Math.abs(fields) };
    return t(fields > 0 ? "access.aeroplane.ahead" : "access.aeroplane.behind", values);
  });
}

export function pieces(spot: Spot, viewer: string): string {
  const fleet = (seat: Seat): string => {
    const planes = planesOf(spot).filter((plane) => plane.seat === seat);
    const [inBase = 0, home = 0] = [BASE, FINISH].map((step) => planes.filter((plane) => plane.step === step).length);
    const flying = planes.slice(inBase, planes.length - home).map((plane) => {
      const own = seat === viewer ? undefined : stepFor(viewer as Seat, plane);
      return own === undefined ? stepName(plane.step) : t("access.aeroplane.seenAs", { step: plane.step, own });
    });
    return named(seatName(seat), [
      ...(inBase ? [t("access.aeroplane.inBase", { number: inBase })] : []),
      ...flying,
      ...(home ? [t("access.aeroplane.home", { number: home })] : []),
    ]);
  };
  return sentences(...(spot.seats as Seat[]).map(fleet));
}

export function at(field: string, spot: Spot, viewer: string): string | undefined {
  const place = { seat: viewer as Seat, step: Number(field || Number.NaN) };
  if (!STEPS.includes(place.step)) return undefined;
  const there = planesOf(spot).filter((plane) => stepFor(place.seat, plane) === place.step);
  const names = there.map(({ seat, step }) => t("access.aeroplane.plane", { seat: seatName(seat), step }));
  const ring = ringFieldOf(place);
  return sentences(
    named(stepName(place.step), names.length > 0 ? names : t("access.aeroplane.empty")),
    t("access.aeroplane.colour", { seat: seatName(ring === undefined ? place.seat : colourOf(ring)) }),
    place.step === SHORTCUT.from && t("access.aeroplane.shortcut"),
  );
}

export function around(field: string, spot: Spot, viewer: string): string | undefined {
  const here = at(field, spot, viewer);
  const planes = near({ seat: viewer as Seat, step: Number(field) }, planesOf(spot), -REACH, REACH);
  return here && sentences(here, sentence(listOf(planes)) || t("access.aeroplane.alone"));
}

export function threats(danger: unknown): string {
  const told = ((danger as Danger).planes ?? [])
    .filter(({ chance }) => chance > 0)
    .map(({ step, chance }) => sentence(t("aeroplane.danger.label", { step, chance: chanceText(chance) })));
  return sentences(...new Set(told)) || t("access.aeroplane.safe");
}

export function overview(spot: Spot, viewer: string): string {
  const sides = inTeams(spot.options) ? 2 : SEATS.length;
  const enemies = planesOf(spot).filter(({ seat }) => (SEATS.indexOf(seat) - SEATS.indexOf(viewer as Seat)) % sides);
  const told = planesOf(spot)
    .filter(({ seat }) => seat === viewer)
    .map((plane) => {
      const chasers = near(plane, enemies, -REACH, -1);
      return chasers.length > 0 && named(t("aeroplane.label.plane", { step: plane.step }), chasers);
    });
  return sentences(...new Set(told)) || t("access.aeroplane.unchased");
}
