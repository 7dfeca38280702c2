import { matchPath } from "./backend";
import { request } from "./client";
import type { MatchRatings, OwnRatings } from "./wire.gen";

// Rated matches live on the server, so the device's engine has neither route.

export const loadOwnRatings = (token: string): Promise<OwnRatings> => request("GET", "/api/v1/ratings", token);

export const loadMatchRatings = (id: string): Promise<MatchRatings> => request("GET", `${matchPath(id)}/ratings`, "");
