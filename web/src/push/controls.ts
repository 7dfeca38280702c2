import "./controls.css";
import { wordsFor } from "../api/client";
import { tokens } from "../api/keys";
import { Refused } from "../api/refused";
import { hasServer } from "../api/server";
import { button } from "../core/buttons";
import { question } from "../core/choices";
import { type Child, fill, html } from "../core/dom";
import { t } from "../core/text";
import { toast } from "../core/toasts";
import { importExtras } from "../pages/load-extras";
import { tokensOf } from "../people/roster";
import { isOn, obstacle, setWish, wishOf } from "./wishes";

/** Returns why the wish could not be met, if it could not. It must be called in a tap, or Safari asks nobody. */
async function wish(token: string, wanted: boolean): Promise<string | undefined> {
  if (wanted && (await Notification.requestPermission()) !== "granted") return t("notices.denied");
  setWish(token, wanted);
  try {
    await (await importExtras()).renewSubscriptions();
    return undefined;
  } catch (error) {
    setWish(token, !wanted);
    const byBrowser = error instanceof DOMException && error.name !== "TimeoutError";
    return byBrowser || (error instanceof Refused && error.problem.code === "bad-subscription")
      ? t("notices.failed")
      : wordsFor(error);
  }
}

/** The current profile's switch, or why there can be none. */
export function noticesQuestion(): Child {
  if (!hasServer) return undefined;
  const [token] = tokens();
  const place = html("div", { "data-notices": "" });
  const fault = html("p", { class: "fault", role: "alert", hidden: true });
  const choose = async (value: string): Promise<void> => {
    const failure = await wish(token, value === "on");
    if (failure) draw();
    fault.textContent = failure ?? "";
    fault.hidden = !failure || Boolean(obstacle());
  };
  const draw = (): void => {
    const reason = obstacle();
    const choices = reason ? [] : (["off", "on"] as const).map((value) => ({ value, label: t(`aloud.${value}`) }));
    const hint = t(reason ? `notices.${reason}` : "notices.hint");
    const chosen = isOn(token) ? "on" : "off";
    fill(place, question({ name: "notices", label: t("notices.title"), hint, choices, chosen, choose }), fault);
  };
  draw();
  return place;
}

/** Asks a profile once, where it is about to wait for others. */
export function noticesOffer(token: string): Child {
  if (obstacle() || !tokensOf(token) || wishOf(token) !== undefined) return undefined;
  const offer = html(
    "div",
    { class: "notices-offer" },
    button({ action: "notices-on", label: t("notices.offer"), icon: "bell" }, async () => {
      toast((await wish(token, true)) ?? t("notices.done"));
      offer.remove();
    }),
    button({ action: "notices-off", label: t("invitation.decline"), icon: "close", look: "round" }, () => {
      setWish(token, false);
      offer.remove();
    }),
  );
  return offer;
}
