import { server } from "../../api/server";
import { type Pitch, parsePitch } from "./pitch";

export const builtInDrawing = (name: string): string => server.games.football.pitches?.[name] ?? "";
export const builtInPitch = (name: string): Pitch => parsePitch(builtInDrawing(name));

/** Returns the pitch that a match is played on. */
export function pitchOf(match: { pitch?: string }): Pitch {
  return match.pitch ? parsePitch(match.pitch) : builtInPitch("classic");
}
