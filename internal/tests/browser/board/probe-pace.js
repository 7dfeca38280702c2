// Plays a match of Aeroplane Chess at once, and adds up how long the page would have taken over it.
// The page's own waits run in their order on a clock that jumps, and that stands while the server is awaited.

(() => {
  /** Longer waits are for the network and for messages to fade, and hold up no move. */
  const LONGEST_WAIT_MS = 1400;
  /** How often the test looks at the page. */
  const POLL_MS = 16;
  const pace = { now: 0 };
  const waits = [];
  const unanswered = new Set();
  let choices = 0;
  let answered;

  window.pace = pace;
  // Drawing would only make the measurement slower.
  addEventListener("DOMContentLoaded", () => document.documentElement.style.setProperty("display", "none"));
  localStorage["playfield.preferences"] = JSON.stringify({ speed: "normal", sound: false });

  const realTimeout = setTimeout;
  window.setTimeout = (callback, ms = 0) => {
    if (ms <= POLL_MS || ms > LONGEST_WAIT_MS) return realTimeout(callback, ms);
    waits.push({ due: pace.now + ms, callback });
    waits.sort((a, b) => a.due - b.due);
    return 0;
  };

  window.WebSocket = class extends WebSocket {
    constructor(...address) {
      super(...address);
      this.addEventListener("message", ({ data }) => {
        const message = JSON.parse(data);
        unanswered.delete(message.id);
        if (message.type === "choices") choices = message.choices?.moves?.length ?? 0;
      });
    }

    send(text) {
      const { id, action } = JSON.parse(text);
      if (["roll", "move", "choices"].includes(action)) unanswered.add(id);
      super.send(text);
    }
  };

  /** Rolls, or of several moves types the last. An only move is left to play itself. */
  function answer(page) {
    const rolling = page.querySelector("[data-due=roll]");
    if (answered === page.dataset.seq || !(rolling || choices > 1)) return;
    answered = page.dataset.seq;
    const field = page.querySelector(".console input");
    field.value = rolling ? "" : String(choices);
    field.form.requestSubmit();
  }

  const turns = new MessageChannel();
  turns.port1.onmessage = () => {
    const page = document.querySelector(".match");
    const state = page?.dataset.state;
    if (state === "over") return;
    if (unanswered.size === 0 && state === "offer") answer(page);
    const awaitsServer =
      unanswered.size > 0 || state === "playing" || (state === "offer" && answered === page.dataset.seq);
    const wait = !awaitsServer && waits.shift();
    if (wait) {
      if (page) pace.now = Math.max(pace.now, wait.due);
      wait.callback();
      turns.port2.postMessage(0);
    } else realTimeout(() => turns.port2.postMessage(0), 1);
  };
  turns.port2.postMessage(0);
})();
