// What this device knows of a private site's password.

import { forget, recall, remember } from "../core/storage";
import { server } from "./server";

let onTrial: string | undefined;

const password = (): string => onTrial ?? recall("password", "");

/** Whether the server would refuse this device a new match. */
export const lacksPassword = (): boolean => server.password && !password();

export const passwordHeader = (): Record<string, string> =>
  password() ? { "Playfield-Password": encodeURIComponent(password()) } : {};

export const forgetPassword = (): void => forget("password");

/** Makes a request with a password, and remembers that if the request succeeds. */
export async function tryPassword<Reply>(typed: string, attempt: () => Promise<Reply>): Promise<Reply> {
  onTrial = typed;
  try {
    const reply = await attempt();
    remember("password", typed);
    return reply;
  } finally {
    onTrial = undefined;
  }
}
