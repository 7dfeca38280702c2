// A tournament lives on the server, so the device's engine has none of these routes.

import { request } from "../api/client";
import type { Plan, Request, View } from "./wire.gen";

const ROOT = "/api/v1/tournaments";

export const tournamentPath = (id: string): string => `${ROOT}/${encodeURIComponent(id)}`;

export const createTournament = (wanted: Request, token: string): Promise<View> => request("POST", ROOT, token, wanted);

export const loadTournament = (id: string, token: string): Promise<View> => request("GET", tournamentPath(id), token);

/** How each format would run for so many entrants, the best first. */
export function loadPlans(wanted: Omit<Request, "name">, entrants: number): Promise<Plan[]> {
  const given = Object.entries({ ...wanted, entrants }).flatMap(([name, value]) => (value ? [[name, `${value}`]] : []));
  return request("GET", `${ROOT}/plan?${new URLSearchParams(given)}`, "");
}
