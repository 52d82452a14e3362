// The page API for a parent page, through postMessage. docs/embedding.md describes it.

/** A frame that is out of sight gets no animation frames, so its events wait this long instead. */
const UNSEEN_DELAY = 100;

/** The parent may have any origin, or none, and is told nothing private. @param {object} message */
function post(message) {
  if (parent !== window) parent.postMessage({ hanoi: 1, ...message }, "*");
}

/**
 * Answers the parent's calls, in order. Those that come early wait for the game.
 * @param {Record<string, any>} api window.hanoi
 */
export function answerParent(api) {
  window.addEventListener("message", async ({ source, data }) => {
    if (source !== parent || parent === window || data?.hanoi !== 1 || !("call" in data)) return;
    const { id, call, args = [] } = data;
    try {
      const calls = ["ready", "state", "move", "seek", "load"];
      await api.ready;
      if (!calls.includes(call)) throw new Error(`hanoi: "call" must be one of ${calls.join(", ")}`);
      if (!Array.isArray(args)) throw new Error('hanoi: "args" must be an array');
      post({ id, result: api[call === "ready" ? "state" : call](...args) });
    } catch (error) {
      post({ id, error: /** @type {Error} */ (error).message });
    }
  });
}

/** @param {() => {pegs: number, position: string, moves: string} | null} getState */
export function createEvents(getState) {
  /** The game as the parent last heard of it, or "" until it has heard "ready". */
  let told = "";
  /** The states of the wins that wait for their move to be posted first. @type {unknown[]} */
  const wins = [];
  let request = 0;
  let timer = 0;
  let height = 0;

  /** @param {ReturnType<typeof getState>} state */
  const summary = (state) => `${state?.pegs} ${state?.position} ${state?.moves}`;

  function flush() {
    cancelAnimationFrame(request);
    clearTimeout(timer);
    request = 0;
    const state = getState();
    if (state && summary(state) !== told) {
      told = summary(state);
      post({ event: "move", state });
    }
    for (const state of wins.splice(0)) post({ event: "solved", state });
  }

  function changed() {
    if (request || !told) return;
    request = requestAnimationFrame(flush);
    timer = setTimeout(flush, UNSEEN_DELAY);
  }

  return {
    changed,
    ready() {
      if (parent === window) return;
      const state = getState();
      told = summary(state);
      post({ event: "ready", state });
      if (wins.length > 0) changed();
      const measure = () => {
        const now = Math.ceil(document.documentElement.getBoundingClientRect().height);
        if (now === height || innerWidth === 0) return;
        height = now;
        post({ event: "resize", height });
      };
      new ResizeObserver(measure).observe(document.documentElement);
      measure();
    },
    /** A game that a script has loaded is not a move. */
    loaded() {
      told &&= summary(getState());
    },
    /** @param {Effect} effect */
    onEffect({ kind, name, data }) {
      if (kind !== "event" || parent === window) return;
      if (name === "solved") {
        wins.push(getState());
        changed();
      } else if (name === "lesson") {
        // Only these fields, so that nothing a pupil typed can leave.
        const { lesson, right, asked, done } = JSON.parse(data || "{}");
        post({ event: name, lesson, right, asked, done });
      } else if (name === "chapter") {
        const { chapter, right, asked, done } = JSON.parse(data || "{}");
        post({ event: name, chapter, right, asked, done });
      } else if (name === "task") {
        const { task, passed } = JSON.parse(data || "{}");
        post({ event: name, task, passed });
      } else if (name === "challenge") {
        const { challenge, stars, moves } = JSON.parse(data || "{}");
        post({ event: name, challenge, stars, moves });
      }
    },
  };
}
