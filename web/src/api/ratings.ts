import { matchPath } from "./backend";
import { request } from "./client";
import { noteRatings } from "./last-known";
import type { MatchRatings, OwnRatings } from "./wire.gen";

// Rated matches live on the server, so the device's engine has neither route.

export async function loadOwnRatings(token: string): Promise<OwnRatings> {
  const ratings = await request<OwnRatings>("GET", "/api/v1/ratings", token);
  noteRatings(token, ratings);
  return ratings;
}

export const loadMatchRatings = (id: string): Promise<MatchRatings> => request("GET", `${matchPath(id)}/ratings`, "");
