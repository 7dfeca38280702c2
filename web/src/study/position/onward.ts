import type { Spot } from "../../api/types";
import { button } from "../../core/buttons";
import { question } from "../../core/choices";
import { openDialog } from "../../core/dialogs";
import { type Child, html } from "../../core/dom";
import { navigate } from "../../core/navigation";
import { t } from "../../core/text";
import { toast } from "../../core/toasts";
import { emblemOf, games } from "../../games/index";
import { botChoices, levelOf, seatName, USUAL_LEVEL } from "../../games/names";
import { recallPlan, startMatch } from "../../pages/plan";
import { sharing } from "../../pages/share";
import { ownName } from "../../people/profiles";
import { seatedFirst } from "../../people/seats";
import { openingOf, positionPath, shortPath } from "./link";

/** Who plays on, unless that is changed: the person's seat and the bots' level. */
export interface Sides {
  seat?: string;
  level?: number;
}

/** The ways on from whatever position is shown: a match, a link, the editor. */
export function onwardButtons(shown: () => Spot, sidesAt: (spot: Spot) => Sides): Child[] {
  return [
    button({ action: "play-on", label: t("position.playOn"), icon: "bot" }, () =>
      openPlayOn(shown(), sidesAt(shown())),
    ),
    button({ action: "share-position", label: t("position.share"), icon: "link" }, () => openSharing(shown())),
    button({ action: "edit", label: t("position.edit"), icon: "pencil" }, () => navigate(positionPath(shown(), true))),
  ];
}

async function openSharing(spot: Spot): Promise<void> {
  const path = await shortPath(spot).catch(() => positionPath(spot));
  openDialog(t("position.share"), html("p", {}, t("position.share.detail")), sharing(path));
}

function openPlayOn(spot: Spot, { seat = spot.turn ?? "", level }: Sides): void {
  if (spot.result) {
    toast(t("position.over"));
    return;
  }
  const lastBot = Object.values(recallPlan(games[spot.game]).seating.bot).find(levelOf);
  const chosen = { seat, bot: level ? `bot:${level}` : (lastBot ?? `bot:${USUAL_LEVEL}`) };
  const start = (): Promise<void> =>
    startMatch({
      ...openingOf(spot),
      players: Object.fromEntries(spot.seats.map((seat) => [seat, seat === chosen.seat ? "me" : chosen.bot])),
      ...seatedFirst({ [chosen.seat]: "me" }, ownName()),
    });
  openDialog(
    t("position.playOn"),
    question({
      name: "seat",
      label: t("position.yourSeat"),
      choices: spot.seats.map((seat) => ({
        value: seat,
        label: seatName(spot.game, seat),
        picture: () => emblemOf(spot.game, seat),
      })),
      chosen: chosen.seat,
      choose: (seat) => Object.assign(chosen, { seat }),
    }),
    question({
      name: "bot",
      label: t("position.against"),
      choices: botChoices(spot.game),
      chosen: chosen.bot,
      choose: (bot) => Object.assign(chosen, { bot }),
    }),
    spot.roll !== undefined && html("p", { class: "hint" }, t("position.freshRoll")),
    games[spot.game].round?.(spot, spot) && html("p", { class: "hint" }, t("position.freshRound")),
    button({ action: "start", label: t("setup.start"), icon: "play", look: "primary" }, start),
  );
}
