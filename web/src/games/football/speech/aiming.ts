import { refusal, sentences } from "../../../access/words";
import type { Spot } from "../../../api/types";
import { t } from "../../../core/text";
import type { Offer } from "../../contract";
import { pitchOf } from "../built-in";
import { askOnward, goalFor, whyNot } from "../play/aiming";
import type { Onward } from "../play/draft";
import { asTheyFell, type Position, parsePosition, pawnOn } from "../position";
import { endOf, type Run } from "../wire";
import { listed } from "./moves";

/** How far some typed fields lead: the bounces among them, the leg after those, and the first field that is no bounce. */
interface Followed {
  bounces: string[];
  onward: Required<Onward>;
  end?: string;
}

async function follow(offer: Offer, run: Run | undefined, fields: string[], bounces: string[] = []): Promise<Followed> {
  const onward = await askOnward(offer, run?.move ?? "", bounces);
  const end = fields[bounces.length];
  return end && onward.bounces.includes(end) ? follow(offer, run, fields, [...bounces, end]) : { bounces, onward, end };
}

const afterRun = (spot: Spot, run: Run | undefined): Position =>
  asTheyFell(parsePosition(spot.position), { run: run?.route ?? [], ball: [] });

const endsOf = ({ kicks }: Required<Onward>): string[] => kicks.map(({ route }) => endOf(route));

function refuse({ bounces, onward, end = "" }: Followed, run: Run | undefined, spot: Spot): string {
  const position = afterRun(spot, run);
  return refusal("football", { at: end, ...whyNot(end, bounces, onward, position, pitchOf(spot)) });
}

/** Lists one leg. The goal is named whole, whether or not the ball can reach it. */
function tellLeg({ bounces, onward }: Followed, run: Run | undefined, spot: Spot): string {
  const position = afterRun(spot, run);
  const goal = goalFor(spot.turn ?? "", pitchOf(spot));
  const ends = endsOf(onward).filter((field) => !goal.includes(field));
  const isPass = (field: string): boolean => pawnOn(position, field)?.side === spot.turn;
  return sentences(
    t("access.football.straight", { field: bounces.at(-1) ?? position.ball }),
    listed("access.football.passes", ends.filter(isPass)),
    listed("access.football.boards", onward.bounces),
    listed(
      "access.football.kicks",
      ends.filter((field) => !isPass(field)),
    ),
    listed("access.football.goal", goal),
  );
}

/** Lists the leg that follows some typed bounces. A pawn must be on the ball. */
export async function tellOnward(offer: Offer, spot: Spot, run: Run | undefined, fields: string[]): Promise<string> {
  const followed = await follow(offer, run, fields);
  if (!followed.end) return tellLeg(followed, run, spot);
  const notBoards = { reason: "bounce-not-on-boards", rule: 11, at: followed.end, message: "" };
  const isBlue = pitchOf(spot).fields.some(({ name, kind }) => name === followed.end && kind === "blue");
  return isBlue ? refuse(followed, run, spot) : refusal("football", notBoards);
}

/** Answers a typed kick that is not to be played: one that leaves its lines, or stops at the boards. A pawn must be on the ball. */
export async function checkAim(
  offer: Offer,
  spot: Spot,
  run: Run | undefined,
  fields: string[],
): Promise<string | undefined> {
  const followed = await follow(offer, run, fields);
  if (!followed.end) return sentences(t("access.football.goOn"), tellLeg(followed, run, spot));
  // The server refuses a route that goes on from a field which is not blue.
  return endsOf(followed.onward).includes(followed.end) ? undefined : refuse(followed, run, spot);
}
