import { loadMatch, loadRecord } from "../../api/matches";
import { retryWithNotice } from "../../api/retry-notice";
import { readRecord } from "../../api/study";
import { linkButton } from "../../core/buttons";
import { html } from "../../core/dom";
import { t } from "../../core/text";
import { messagePage, titledFrame } from "../../pages/frame";
import { givenAwayKeeper } from "./given-away";
import { uploadPage } from "./upload";
import { uploadedRecord } from "./uploaded";
import { ReviewView } from "./view";

export async function matchReviewPage(id: string, signal: AbortSignal): Promise<HTMLElement> {
  const { match } = (await loadMatch(id.toLowerCase(), signal)).update;
  const back = { label: t("review.toMatch"), path: `/m/${match.id}` };
  if (match.online && match.status !== "over") {
    const link = linkButton({ action: "match", label: back.label, icon: "play", look: "primary" }, back.path);
    return titledFrame(
      "message",
      t("review.title"),
      html("section", { class: "card" }, html("p", {}, t("review.notYet")), link),
    );
  }
  const replay = await retryWithNotice(async () => readRecord(await loadRecord(match.id, signal), signal), signal);
  if (replay.fault !== undefined) return messagePage(t("review.unreadable", { fault: replay.fault }));
  const subject = { replay, you: match.you, back, fileName: `${match.game}-${match.id}.txt` };
  return new ReviewView({ ...subject, onEnd: givenAwayKeeper(match.id, signal) }, signal).element;
}

export async function uploadedReviewPage(signal: AbortSignal): Promise<HTMLElement> {
  const record = uploadedRecord();
  if (!record) return uploadPage(signal);
  const replay = await retryWithNotice(() => readRecord(record, signal), signal);
  if (replay.fault !== undefined) return messagePage(t("review.unreadable", { fault: replay.fault }));
  const back = { label: t("review.upload"), path: "/review" };
  return new ReviewView({ replay, you: [], back, fileName: `${replay.start.game}.txt` }, signal).element;
}
