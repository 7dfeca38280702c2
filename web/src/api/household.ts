// Questions that the server answers for all of this device's profiles at once.

import { roster } from "../people/roster";
import { request } from "./client";
import { tokens } from "./keys";
import type { Awaiting, Part } from "./wire.gen";

/** `profile` is the own token of the profile that has `token`. */
type For<Answer> = Answer & { token: string; profile: string };

/** The current profile's answers come first. */
async function askForAll<Answer>(path: string): Promise<For<Answer>[]> {
  const [current] = tokens();
  const asking = [tokens(), ...roster().filter(([own]) => own !== current)].flatMap((all) =>
    all.map((token) => ({ token, profile: all[0] })),
  );
  const answers = await request<Answer[]>("POST", path, "", { tokens: asking.map(({ token }) => token) });
  return asking.map((each, i) => ({ ...(answers[i] as Answer), ...each }));
}

export type ProfilePart = For<Part>;

export const partsIn = (id: string): Promise<ProfilePart[]> =>
  askForAll(`/site/matches/${encodeURIComponent(id)}/people`);

export const loadAwaited = (): Promise<For<Awaiting>[]> => askForAll("/site/awaited");
