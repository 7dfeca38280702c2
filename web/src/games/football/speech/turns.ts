import { refusal, sentences, wordsOf } from "../../../access/words";
import type { Spot } from "../../../api/types";
import { t } from "../../../core/text";
import type { Offer } from "../../contract";
import type { Reading } from "../../speech";
import { pitchOf } from "../built-in";
import { cellOf } from "../pitch";
import { isLastLeg, TOO_MANY_BOUNCES } from "../play/aiming";
import { confirmOwnGoal } from "../play/refusals";
import { parsePosition, parseTeam, pawnOn } from "../position";
import { detailOf, endOf, type Kick, type LineUpChoices, type Run, startOf, type TurnChoices } from "../wire";
import { checkAim, tellOnward } from "./aiming";
import { fieldList, listed, tellTeam } from "./moves";

const FIELD = /[a-z]\d+/g;
const TEAM = 5;

function reachers({ runs }: TurnChoices, spot: Spot): string | false {
  const { ball } = parsePosition(spot.position);
  return listed(
    "access.football.fetch",
    runs.filter(({ route }) => endOf(route) === ball).map(({ route }) => startOf(route)),
  );
}

export async function prompt(offer: Offer, spot: Spot): Promise<string> {
  if (offer.needs === "lineup") {
    const { suggested } = await offer.choices<LineUpChoices>();
    const ready = t("football.action.ready");
    return sentences(tellTeam(parseTeam(suggested, "home")), t("access.football.lineUp", { ready }));
  }
  const choices = await offer.choices<TurnChoices>();
  if (!choices.must_kick) return sentences(reachers(choices, spot));
  return sentences(t("football.prompt.mustKick"), offer.aids === "aim" && t("access.football.aim"));
}

function canKick({ must_kick }: TurnChoices, run: Run | undefined, spot: Spot): boolean {
  return must_kick || endOf(run?.route ?? []) === parsePosition(spot.position).ball;
}

export async function choices(offer: Offer, spot: Spot, begun: string): Promise<string> {
  if (offer.needs === "lineup") {
    const { keeper, outfield } = await offer.choices<LineUpChoices>();
    return t("access.football.places", { keeper: fieldList(keeper), others: fieldList(outfield) });
  }
  const all = await offer.choices<TurnChoices>();
  const fields: string[] = begun.match(FIELD) ?? [];
  const [from, to] = fields;
  const runs = all.runs.filter(({ route }) => startOf(route) === from);
  const run = runs.find(({ route }) => endOf(route) === to);
  const kicks = async (bounces: string[]): Promise<string> => {
    if (!canKick(all, run, spot)) return "";
    if (offer.aids === "aim") return tellOnward(offer, spot, run, bounces);
    return tellKicks((await offer.choices<TurnChoices>(run?.move)).kicks, spot);
  };
  if (run) return (await kicks(fields.slice(2))) || t("access.football.noKick");
  const atBoards = from !== undefined && pitchOf(spot).kindAt(cellOf(from)) === "blue";
  if (atBoards && all.must_kick) return kicks(fields);
  const targets = runs.map(({ route }) => endOf(route));
  const runners = all.runs.map(({ route }) => startOf(route));
  return (
    listed("access.football.runs", targets) ||
    sentences(listed("access.football.runners", runners), reachers(all, spot), await kicks([])) ||
    t("football.prompt.stuck")
  );
}

function tellKicks(kicks: Kick[], spot: Spot): string {
  const position = parsePosition(spot.position);
  const kindOf = ({ goal, route }: Kick): string =>
    goal ? "shots" : pawnOn(position, endOf(route))?.side === spot.turn ? "passes" : "kicks";
  const ends = (kind: string): string[] =>
    kicks.filter((kick) => kindOf(kick) === kind).map(({ route }) => endOf(route));
  return sentences(
    ...(["shots", "passes", "kicks"] as const).map((kind) => listed(`access.football.${kind}`, ends(kind))),
  );
}

/** An illegal run, and a kick without the ball, are left for the server to refuse. */
async function checkTyped(offer: Offer, spot: Spot, typedRun: string, kick: string[]): Promise<string | undefined> {
  const all = await offer.choices<TurnChoices>();
  const run = all.runs.find(({ move }) => move === typedRun);
  return (run || !typedRun) && canKick(all, run, spot) ? checkAim(offer, spot, run, kick) : undefined;
}

export async function read(typed: string, offer: Offer, spot: Spot): Promise<Reading | undefined> {
  if (typed === "pass") return { move: typed };
  const words = (command: string): RegExp => new RegExp(wordsOf(command).join("|"), "g");
  const text = typed.replace(/\s/g, "").replace(words("run"), "").replace(words("kick"), ":");
  const fields = text.match(FIELD);
  if (!fields || /[\p{L}\d]/u.test(text.replace(FIELD, ""))) return undefined;
  const known = pitchOf(spot).fields.map(({ name }) => name);
  if (!fields.every((field) => known.includes(field))) return { answer: t("access.noField") };
  if (offer.needs === "lineup") {
    return fields.length === TEAM ? { move: `=${fields}` } : { answer: await prompt(offer, spot) };
  }

  // Without a colon, the first two of several fields are a run, unless they begin at the boards.
  const startsWithRun = fields.length > 1 && pitchOf(spot).kindAt(cellOf(fields[0] ?? "")) !== "blue";
  const colon = text.indexOf(":");
  const running = colon < 0 ? (startsWithRun ? 2 : 0) : (text.slice(0, colon).match(FIELD)?.length ?? 0);
  const [run, kick] = [fields.slice(0, running), fields.slice(running)];
  if ((running !== 0 && running !== 2) || (colon >= 0 && kick.length === 0)) return undefined;
  if (isLastLeg(kick.slice(0, -2))) return { answer: refusal("football", TOO_MANY_BOUNCES) };
  const misaimed = offer.aids === "aim" && kick.length > 0 && (await checkTyped(offer, spot, run.join("-"), kick));
  if (misaimed) return { answer: misaimed };
  const move = [run.join("-"), ...kick].join(":");
  const ownGoal = detailOf(await offer.preview(move)).own_goal;
  return ownGoal && !(await confirmOwnGoal(offer.signal)) ? { answer: "" } : { move };
}
