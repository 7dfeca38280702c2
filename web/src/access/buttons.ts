import { squeeze, wordsOf } from "./words";

/** Commands for the buttons whose English names differ from their actions. */
const ACTIONS: Record<string, string[]> = {
  yes: ["accept"],
  no: ["decline"],
  next: ["next", "forward"],
  previous: ["previous"],
  mistake: ["next-slip"],
  undo: ["undo-bounce", "undo-run", "undo", "takeback"],
  end: ["end-turn", "stop"],
  endturn: ["end-turn", "stop"],
  showme: ["reveal"],
  tryagain: ["retry"],
  trymoves: ["explore"],
  goon: ["resume"],
};

/** Finds a button by its label or its English name, even in a closed drawer. The text has been squeezed. */
export function buttonNamed(text: string, page: Element): HTMLElement | undefined {
  // The roll button is left to the game, which can explain a refusal.
  const buttons = [...page.querySelectorAll<HTMLElement>("[data-action]:not([data-action=roll])")].filter(
    (button) => !button.closest("[hidden]"),
  );
  const actions = Object.entries(ACTIONS).find(([command]) => wordsOf(command).includes(text))?.[1] ?? [];
  const byLabel = (button: HTMLElement): boolean => squeeze(button.ariaLabel ?? button.textContent ?? "") === text;
  const byAction = (action: string): HTMLElement[] =>
    buttons.filter(({ dataset }) => squeeze(dataset.action ?? "") === squeeze(action));
  return text ? [...actions.flatMap(byAction), ...buttons.filter(byLabel), ...byAction(text)][0] : undefined;
}
