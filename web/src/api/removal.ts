import { keepersOf } from "../device/keepers";
import { rowOnDevice } from "../device/lists";
import { removeEverywhere, removeFor } from "../device/sync";
import { request } from "./client";
import { tokens } from "./keys";
import { hasServer } from "./server";
import type { Consequence, Effect } from "./types";

/** What an action would do, and the means to do just that. It is refused if it would by then do something else. */
export interface Plan {
  effect: Effect;
  carryOut(): Promise<unknown>;
}

export async function planRemoval(id: string): Promise<Plan> {
  const [row, [own]] = [await rowOnDevice(id), tokens()];
  if (row && keepersOf(row).some((token) => token !== own))
    return { effect: "unlist", carryOut: () => removeFor(row, own) };
  if (!hasServer || row) return { effect: "delete", carryOut: () => removeEverywhere(id) };
  const path = `/site/matches/${id}`;
  const foresee = async (token: string): Promise<Consequence & { token: string }> => ({
    token,
    ...(await request<Consequence>("GET", `${path}/removal`, token)),
  });
  const parts = await Promise.all(tokens().map(foresee));
  const effect = parts.find((part) => part.effect !== "none" && part.effect !== "unlist")?.effect ?? "unlist";
  // Two tokens may be one person's, who can give up a seat only once.
  const agreed = parts.filter((part) => part.effect === effect).slice(0, effect === "unlist" ? undefined : 1);
  return {
    effect,
    carryOut: () => Promise.all(agreed.map(({ token }) => request("DELETE", `${path}?expect=${effect}`, token))),
  };
}
