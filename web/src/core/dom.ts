export type Child = Node | string | false | null | undefined;
export type Refill = (shows: unknown, children: () => Child[]) => void;
export type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => unknown)>;

/** Makes an HTML element. Strings become text, never markup; an `onclick` attribute becomes a listener. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return build(document.createElement(tag), attributes, children);
}

/** Makes an SVG element, as `html` does. */
export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function build<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  setAttributes(element, attributes);
  fill(element, ...children);
  return element;
}

/** Sets attributes, and removes those that are false or undefined. The content policy forbids `style`. */
export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value as EventListener);
    else if (value === false || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/** Replaces an element's children. */
export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/**
 * Returns a function that refills an element only when what it shows has changed.
 * A button that is replaced under a finger loses its tap.
 */
export function refiller(element: Element): Refill {
  let shown: string | undefined;
  return (shows, children) => {
    const next = JSON.stringify(shows);
    if (next !== shown) fill(element, ...children());
    shown = next;
  };
}
