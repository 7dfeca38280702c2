import { beat, easeInOut, tween } from "../../core/motion";
import { type Sound, sound } from "../../core/sound";
import { between } from "../pointer";
import { bang, sparkle } from "./effects";
import { BASE, type Detail, FINISH, type Leg, lastStepOf, type PlaneAt } from "./model";
import type { Plane } from "./plane";
import { along, type Hop, hopsOf } from "./route";
import type { Stage } from "./stage";

/** How each kind of hop looks and sounds. */
const manners: Record<Leg["kind"], { ms: number; lift: number; noise: Sound }> = {
  takeoff: { ms: 400, lift: 0.8, noise: "jump" },
  forward: { ms: 120, lift: 0.3, noise: "step" },
  back: { ms: 210, lift: 0.3, noise: "bounce" },
  jump: { ms: 360, lift: 1, noise: "jump" },
  flight: { ms: 680, lift: 1.3, noise: "flight" },
};

const FALL_MS = 600;
const BETWEEN_LEGS_MS = 110;

/** Turns from one heading towards another, the short way round. */
function steer(from: number, to: number, progress: number): number {
  const turn = ((((to - from) % 360) + 540) % 360) - 180;
  return from + turn * Math.min(1, progress);
}

/** Flies a plane along its move. One that a hand has `carried` to its target only has its landings left to make. */
export async function fly(stage: Stage, plane: Plane, detail: Detail, carried: boolean): Promise<void> {
  const falls: Promise<void>[] = [];
  stage.fleet.release(plane);
  const hops = hopsOf(stage.layout, plane.seat, detail, plane.pose);
  for (const hop of hops) {
    if (!carried) await flyHop(plane, hop);
    if (!hop.endsLeg) continue;
    const last = hop === hops.at(-1);
    if (hop.leg.captured) falls.push(shootDown(stage, hop.leg.captured, last && detail.crashed === true));
    if (!last && !carried) await beat(BETWEEN_LEGS_MS);
  }
  plane.step = lastStepOf(detail);
  if (detail.crashed) falls.push(fall(stage, plane));
  else await touchDown(stage, plane);
  await Promise.all(falls);
}

/** Sends a player's own planes to base. */
export async function recall(stage: Stage, planes: PlaneAt[]): Promise<void> {
  sound("capture");
  await Promise.all(planesAt(stage, planes).map((plane) => fall(stage, plane)));
}

function flyHop(plane: Plane, hop: Hop): Promise<void> {
  const { ms, lift, noise } = manners[hop.leg.kind];
  const start = plane.pose;
  sound(noise);
  return tween(ms, (progress) => {
    const spot = along(hop, easeInOut(progress));
    plane.put({
      ...spot,
      heading: steer(start.heading, spot.heading, progress * 3),
      scale: 1,
      lift: Math.sin(progress * Math.PI) * lift,
    });
  });
}

async function touchDown(stage: Stage, plane: Plane): Promise<void> {
  const from = plane.pose.heading;
  const { heading } = stage.layout.spot(plane);
  if (plane.step !== FINISH) return tween(90, (progress) => plane.put({ heading: steer(from, heading, progress) }));
  sound("goal");
  const victoryRoll = tween(750, (progress) =>
    plane.put({ heading: heading + 360 * easeInOut(progress), lift: Math.sin(progress * Math.PI) * 1.5 }),
  );
  await Promise.all([victoryRoll, sparkle(stage.effects, plane.pose)]);
}

function planesAt(stage: Stage, places: PlaneAt[]): Plane[] {
  return [...new Set(places.flatMap((place) => stage.fleet.at(place)))];
}

async function shootDown(stage: Stage, captured: PlaneAt[], crash: boolean): Promise<void> {
  sound(crash ? "crash" : "capture");
  const victims = planesAt(stage, captured);
  await Promise.all(victims.flatMap((plane) => [bang(stage.effects, plane.pose, crash ? 1.5 : 1), fall(stage, plane)]));
}

/** Spins a plane back to its hangar. */
function fall(stage: Stage, plane: Plane): Promise<void> {
  const start = plane.pose;
  stage.fleet.release(plane);
  plane.step = BASE;
  const hangar = stage.layout.spot(plane, plane.hangar);
  return tween(FALL_MS, (progress) => {
    const eased = easeInOut(progress);
    plane.put({
      ...between(start, hangar, eased),
      heading: steer(start.heading, hangar.heading, eased) + 720 * eased,
      scale: 1,
      lift: Math.sin(progress * Math.PI) * 0.7,
    });
  });
}
