import { refusedWith } from "../api/refused";
import { importExtras } from "./load-extras";

/** Makes a request that starts something on the server, and asks for the site's password if that is what it lacks. */
export function withPassword<Reply>(attempt: () => Promise<Reply>): Promise<Reply> {
  return attempt().catch(async (error) => {
    if (!refusedWith(error, "password-needed") && !refusedWith(error, "wrong-password")) throw error;
    return (await importExtras()).askPassword(attempt, error);
  });
}
