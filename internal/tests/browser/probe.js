// Runs in every page of a test before the site's own script.

window.probe = {
  /** Makes the page's randomness repeatable, and differ from load to load. */
  seed(device) {
    sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
    let state = (device * 1000 + Number(sessionStorage.loads)) * 2654435761;
    crypto.getRandomValues = (bytes) => {
      for (let i = 0; i < bytes.length; i++) {
        state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
        bytes[i] = state >>> 24;
      }
      return bytes;
    };
    // The tests' engine seeds a worker from its name.
    let workers = 0;
    const name = () => String((device * 1000 + Number(sessionStorage.loads)) * 10 + ++workers);
    window.Worker = class extends Worker {
      constructor(script) {
        super(script, { name: name() });
      }
    };
  },

  /** The time that a person would have taken between taps, so that two taps are not a double tap. */
  pondered: 0,

  /** While this is a list, waits that would outlast a double tap do not end, however slow the machine is. */
  held: undefined,

  release() {
    const { held } = probe;
    probe.held = undefined;
    for (const callback of held) callback();
  },

  centre(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  },

  /** Returns where to tap for an element, once it is enabled and nothing lies over it. */
  aim(selector) {
    const element = document.querySelector(selector);
    if (!element || element.disabled) return null;
    if (!element.closest(".board")) element.scrollIntoView({ block: "center" });
    const at = probe.centre(element);
    return (element.closest(".board") ?? element).contains(document.elementFromPoint(at.x, at.y)) && at;
  },

  /** For each seat, its planes' steps and the names of the fields that they are drawn nearest to. */
  planes(seats) {
    const fieldUnder = probe.finder(".board [data-ring], .board [data-step]");
    return seats.map((seat) => {
      const planes = [...document.querySelectorAll(`.board [data-plane][data-seat=${seat}]`)];
      const flying = planes.filter((plane) => !["b", "56"].includes(plane.dataset.plane));
      return { Steps: planes.map((plane) => plane.dataset.plane), Fields: flying.map(fieldUnder).map(probe.nameOf) };
    });
  },

  /** For each seat, the fields that its pawns are drawn nearest to. */
  pawns(seats) {
    const spotUnder = probe.finder(".board [data-spot]");
    const pawnsOf = (seat) => [...document.querySelectorAll(`.board [data-pawn][data-seat=${seat}]`)];
    return seats.map((seat) => pawnsOf(seat).map((pawn) => spotUnder(pawn).dataset.spot));
  },

  /** Returns a function that gives the field which is nearest to a piece. */
  finder(selector) {
    const fields = [...document.querySelectorAll(selector)].map((field) => ({ field, ...probe.centre(field) }));
    return (piece) => {
      const at = probe.centre(piece);
      const away = ({ x, y }) => Math.hypot(x - at.x, y - at.y);
      return fields.reduce((best, other) => (away(other) < away(best) ? other : best)).field;
    };
  },

  nameOf: ({ dataset }) => (dataset.ring ? `ring ${dataset.ring}` : `${dataset.seat} ${dataset.step}`),

  /** Names the other controls that a tap within some pixels of a button would hit. */
  buttonsNear(selector, margin) {
    const button = document.querySelector(selector);
    const { left, top, right, bottom } = button.getBoundingClientRect();
    const hit = new Set();
    for (let x = left - margin; x <= right + margin; x += 4) {
      for (let y = top - margin; y <= bottom + margin; y += 4)
        hit.add(document.elementFromPoint(x, y)?.closest("a, button"));
    }
    return [...hit].filter((other) => other && other !== button).map((other) => other.dataset.action);
  },

  /** Says how two elements lie to each other, once both are there. */
  overlap(...selectors) {
    const [a, b] = selectors.map((selector) => document.querySelector(selector)?.getBoundingClientRect());
    return a && b && (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom ? "over" : "apart");
  },

  /** Lists what does not fit on the screen without scrolling. */
  overflowing(selector) {
    const outside = (element) => {
      const { left, top, right, bottom, width } = element.getBoundingClientRect();
      return width === 0 || left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
    };
    const scrolls =
      document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth;
    const parts = [...document.querySelectorAll(selector)]
      .filter(outside)
      .map((element) => element.getAttribute("class"));
    return scrolls ? ["the page", ...parts] : parts;
  },
};

const realNow = performance.now.bind(performance);
performance.now = () => realNow() + probe.pondered;
localStorage["playfield.preferences"] ??= JSON.stringify({ speed: "instant", sound: false });

// At the instant speed, the page's short waits for a finger or a network are cut to a twentieth.
// What is shown for some seconds stays that long, so that it can be read.
const DOUBLE_TAP_MS = 300;
const SHORT_MS = 2000;
const FRAME_MS = 16;
const realTimeout = setTimeout;
window.setTimeout = (callback, ms) => {
  const hasty = ms < SHORT_MS && localStorage["playfield.preferences"].includes("instant");
  const end = () => (probe.held && ms >= DOUBLE_TAP_MS ? probe.held.push(callback) : callback());
  return realTimeout(end, hasty ? Math.max(ms / 20, Math.min(ms, FRAME_MS)) : ms);
};
