import { request, wordsFor } from "../api/client";
import { button } from "../core/buttons";
import { openDialog } from "../core/dialogs";
import type { Child } from "../core/dom";
import { t } from "../core/text";
import { toast } from "../core/toasts";
import { seatName } from "../games/names";
import { namedProfiles } from "../pages/sitters";
import type { Profile } from "../people/profiles";
import { peopleTiles } from "../people/tiles";
import type { Context } from "./context";

/** Lets the host give a free seat to another of this device's profiles. */
export function companionButton({ feed }: Context, seat: string): Child {
  const { id, game, host, you, players, policy } = feed.match;
  // This only spares a refusal: the server knows who has a seat.
  const sits = ({ name, picture }: Profile): boolean =>
    you.some((own) => players[own]?.name === name && players[own].picture === picture);
  const others = namedProfiles().filter((profile) => !sits(profile));
  if (!host || policy.rated || you.length === 0 || others.length === 0) return undefined;
  const ask = (): void => {
    const give = ({ token, name, picture }: Profile): void => {
      dialog.close();
      request("POST", `/site/matches/${id}/seats`, feed.token, { seat, token, name, picture }).catch((error) =>
        toast(wordsFor(error)),
      );
    };
    const dialog = openDialog(t("setup.who", { seat: seatName(game, seat) }), peopleTiles(others, give, false));
  };
  return button({ action: "companion", label: t("seat.companion"), icon: "people", look: "round" }, ask);
}
