import { recallInTab, rememberInTab } from "../../core/storage";

/** Where this tab's latest review was left, for a reload and for coming back from a match or the editor. */
export class Bookmark {
  constructor(record: string) {
    if (recallInTab("review.record", "") === record) return;
    rememberInTab("review.record", record);
    this.number = 0;
  }

  get number(): number {
    return recallInTab("review.number", 0);
  }

  set number(number: number) {
    rememberInTab("review.number", number);
  }
}
