// Progress and marks in a learning platform, through SCORM 1.2. Nothing here touches the
// browser's own storage, so two pupils on one computer never mix.

/** @typedef {Record<string, (...args: string[]) => unknown>} Api */

/**
 * See PlatformReport in game/internal/shell/platform.go.
 * @typedef {{key: string, score: number, done: boolean, marks: string, suspend: string}} Report
 */

const SUSPEND_LIMIT = 4096;
/** A commit blocks the page for a round trip, so moves wait this long for company. Answers never wait. */
const COMMIT_DELAY = 3000;

/** Looks through the parents and then the openers. Any window of another origin throws when asked. */
function findApi() {
  /** @type {Set<any>} */
  const windows = new Set([window]);
  for (const each of windows) {
    for (const name of ["API", "parent", "opener"]) {
      try {
        const found = each[name];
        if (name === "API" && typeof found?.LMSInitialize === "function") return /** @type {Api} */ (found);
        if (name !== "API" && found) windows.add(found);
      } catch {
        // Not ours to read.
      }
    }
  }
  return null;
}

/** @param {number} milliseconds */
function timespan(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

/**
 * Opens the session with the platform that holds the page, if one does.
 * @param {(name: string, ...args: string[]) => any} call reaches the game, once it runs
 */
export function openPlatform(call) {
  const api = findApi();
  if (!api) return null;

  /** @param {string} name @param {string[]} args */
  const ask = (name, ...args) => {
    try {
      return String(api[`LMS${name}`](...args) ?? "");
    } catch {
      return "";
    }
  };
  /** @param {string} name */
  const get = (name) => ask("GetValue", `cmi.${name}`);
  /** @param {string} name @param {string} value */
  const set = (name, value) => ask("SetValue", `cmi.${name}`, value) === "true";

  // A refusal may only mean that the session is open already. If not, every write will fail and say so.
  ask("Initialize", "");
  const began = performance.now();
  let done = /^(completed|passed)$/.test(get("core.lesson_status"));
  let best = Number.parseFloat(get("core.score.raw"));
  let suspended = get("suspend_data");
  /** The key of the activity that the package sets. No other is saved or marked. @type {string | undefined} */
  let activity;
  /** Whether the platform holds a save that could be neither read nor moved. */
  let frozen = false;
  let marks = "";
  let committed = false;
  let timer = 0;

  function commit() {
    clearTimeout(timer);
    timer = 0;
    set("core.session_time", timespan(performance.now() - began));
    committed = ask("Commit", "") === "true";
    return committed;
  }

  // Moodle turns an attempt that sets no status into "completed".
  if (!done) set("core.lesson_status", "incomplete");
  set("core.exit", "suspend");
  commit();

  document.addEventListener("visibilitychange", () => timer && commit());
  addEventListener("pagehide", () => {
    commit();
    ask("Finish", "");
  });
  // A page that comes back from the browser's memory needs a new session.
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  /** Raises the score and the status, and reports whether the platform took them. @param {Report} report */
  function mark(report) {
    const score = report.score.toFixed(1);
    if (Number.isNaN(best) || Number(score) > best) {
      set("core.score.min", "0");
      set("core.score.max", "100");
      if (!set("core.score.raw", score)) return false;
      best = Number(score);
    }
    done ||= report.done && set("core.lesson_status", "completed");
    return done || !report.done;
  }

  /** @type {import("../storage/keeper.js").PlatformStore} */
  const store = {
    read(key) {
      activity ??= key;
      return { game: key === activity ? suspended : "", preferences: get("core.lesson_location") };
    },
    write({ key, preferences }) {
      /** @type {Report | null} */
      const report = call("platform-report");
      if (!report || key !== activity) return false;
      const marked = mark(report);
      const saved = !frozen && report.suspend.length <= SUSPEND_LIMIT && set("suspend_data", report.suspend);
      if (saved) suspended = report.suspend;
      set("core.lesson_location", preferences);
      const before = marks;
      marks = `${best} ${done} ${report.marks}`;
      if (marks !== before || !committed) commit();
      else timer ||= setTimeout(commit, COMMIT_DELAY);
      return marked && saved && committed;
    },
    // The pupil's comments are the only other field as long. Without them, the save stays where it is.
    setAside(key) {
      if (key !== activity || !suspended) return;
      if (!get("comments")) set("comments", suspended);
      frozen = !get("comments").includes(suspended) || !commit();
      suspended = "";
    },
  };

  return {
    store,
    /** Gives a game that has just started what only a platform's save holds. */
    resume() {
      if (suspended && call("platform-report")?.key === activity) call("platform-resume", suspended);
    },
  };
}
