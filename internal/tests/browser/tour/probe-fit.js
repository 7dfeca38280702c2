// Finds text that a reader cannot see whole.

probe.misfits = (() => {
  /** What is meant to scroll, besides the page downwards. Any other box that scrolls hides text from those who do not try. */
  const SCROLLERS = {
    x: ".bracket > div, .match-list, .sheet-frame",
    y: "dialog, .overlay, .moves, .move-buttons, .editor-controls, .desk-more > nav, .pitch-transfer ul, .console .answer",
  };
  /** On the wall screen a long name gives way, so that the type can stay large. */
  const SHORTENED = ".wall bdi";
  const EDGES = { x: ["left", "right"], y: ["top", "bottom"] };
  const SLACK_PX = 1;
  /** A line's box has this much blank above and below its letters. */
  const BLANK_EM = 0.25;
  const COLUMN = { lines: 3, widthEm: 6 };
  /** A longer run of letters, or one of capitals, may have to be broken. */
  const WORD = /(?<![\p{L}\d])\p{LC}\p{Ll}{1,13}(?![\p{L}\d])/gu;

  const style = (element) => getComputedStyle(element);
  const overflow = (element, axis) => style(element)[axis === "x" ? "overflowX" : "overflowY"];
  const hasBox = (element) => !["inline", "contents"].includes(style(element).display);
  const nameOf = (element) => [element.localName, ...element.classList].join(".");
  const chain = (element) => (element === document.body ? [] : [element, ...chain(element.parentElement)]);

  function isShown(element) {
    const boxed = chain(element).find((outer) => style(outer).display !== "contents");
    const forScreenReaders = (outer) => style(outer).clipPath === "inset(50%)";
    return boxed?.checkVisibility({ visibilityProperty: true }) && !chain(element).some(forScreenReaders);
  }

  function rectsOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width, height }) => width > 0 && height > 0);
  }

  /** The axis on which a block's lines follow each other. Controls that face a player lie on their side. */
  function stacking(block) {
    const { width, height } = block.getBoundingClientRect();
    return Math.abs(width - block.offsetWidth) > Math.abs(height - block.offsetWidth) + SLACK_PX ? "x" : "y";
  }

  /** Follows a text outwards through the boxes that should hold it, as far as one that scrolls. */
  function overrun(node, rects, axis, slack) {
    const [from, to] = EDGES[axis];
    const leaves = (box) => rects.some((rect) => rect[from] < box[from] - slack || rect[to] > box[to] + slack);
    let [floats, fixed] = [false, false];
    for (const outer of chain(node.parentElement).filter(hasBox)) {
      const clips = overflow(outer, axis) !== "visible";
      if (["auto", "scroll"].includes(overflow(outer, axis)) && outer.matches(SCROLLERS[axis])) return undefined;
      if ((clips || !floats) && leaves(outer.getBoundingClientRect()))
        return `${clips ? "is cut by" : "sticks out of"} ${nameOf(outer)}`;
      floats ||= style(outer).position === "absolute";
      fixed = style(outer).position === "fixed";
      if (fixed) break;
    }
    const { clientWidth: right, clientHeight: bottom } = document.documentElement;
    return (axis === "x" || fixed) && leaves({ left: 0, top: 0, right, bottom }) && "sticks out of the screen";
  }

  function brokenWord(node) {
    if (style(node.parentElement).overflowWrap === "normal") return undefined;
    const broken = [...node.data.matchAll(WORD)].find(
      ({ 0: word, index }) => rectsOf(node, index, index + word.length).length > 1,
    );
    return broken && `is broken within "${broken[0]}"`;
  }

  function isColumn(block, rects) {
    const across = stacking(block);
    const [from, to] = EDGES[across === "y" ? "x" : "y"];
    const em = Number.parseFloat(style(block).fontSize);
    const lines = new Set(rects.map((rect) => Math.round(rect[EDGES[across][0]] / em))).size;
    const width = Math.max(...rects.map((rect) => rect[to])) - Math.min(...rects.map((rect) => rect[from]));
    return lines >= COLUMN.lines && width < COLUMN.widthEm * em;
  }

  function* texts(root) {
    const blocks = new Map();
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const rects = node.data.trim() ? rectsOf(node) : [];
      if (rects.length === 0 || !isShown(node.parentElement)) continue;
      if (node.parentElement.matches(SHORTENED)) continue;
      const block = chain(node.parentElement).find(hasBox);
      const blank = BLANK_EM * Number.parseFloat(style(node.parentElement).fontSize);
      const overruns = (axis) => overrun(node, rects, axis, SLACK_PX + (axis === stacking(block) ? blank : 0));
      yield [block, node.data, overruns("x") || overruns("y") || (rects.length > 1 && brokenWord(node))];
      blocks.set(block, [...(blocks.get(block) ?? []), ...rects]);
    }
    for (const [block, rects] of blocks)
      yield [block, block.textContent, isColumn(block, rects) && "is squeezed into a column"];
  }

  /** A field has no text nodes, so it is compared with a copy that is as wide as its words. */
  function* fields(root) {
    for (const field of [...root.querySelectorAll("select, input[placeholder]:placeholder-shown")].filter(isShown)) {
      const copy = field.cloneNode();
      if (field.selectedOptions) copy.append(field.selectedOptions[0].cloneNode(true));
      const { font, padding } = style(field);
      Object.assign(copy.style, {
        font,
        padding,
        position: "fixed",
        width: "auto",
        minWidth: "0",
        maxWidth: "none",
        fieldSizing: "content",
      });
      field.after(copy);
      const cut = copy.offsetWidth > field.offsetWidth + SLACK_PX;
      copy.remove();
      yield [field, field.placeholder ?? copy.textContent, cut && "is cut by its field"];
    }
  }

  function* scrollers(root) {
    for (const element of [document.documentElement, root, ...root.querySelectorAll("*")]) {
      if (element.scrollWidth <= element.clientWidth || element.matches(`textarea, ${SCROLLERS.x}`)) continue;
      const scrolls = element === document.documentElement || ["auto", "scroll"].includes(overflow(element, "x"));
      yield [element, "", scrolls && "scrolls sideways"];
    }
  }

  return () => {
    const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    return [...scrollers(root), ...texts(root), ...fields(root)]
      .filter(([, , fault]) => fault)
      .map(([element, text, fault]) => `${nameOf(element)} "${text.slice(0, 50)}" ${fault}`);
  };
})();
