// Progress and marks in a learning platform, through SCORM 1.2. Nothing here touches the
// browser's own storage, so two pupils on one computer never mix.
import { openSession } from "./scorm-session.js";

/**
 * See Report in game/internal/model/scorm.
 * @typedef {object} Report
 * @property {string} key
 * @property {boolean} attempted
 * @property {number} score
 * @property {boolean} done
 * @property {[string, string][] | null} details
 * @property {string} suspend
 */

const SUSPEND_LIMIT = 4096;
/** A commit blocks the page for a round trip, so moves wait this long for company. Marks never wait. */
const COMMIT_DELAY = 3000;
const RETRY_DELAY = 10_000;
const MARKS = /score|status|interactions/;

/**
 * Opens the platform that holds the page, if one does.
 * @param {object} game is reached only once it runs
 * @param {(name: string, ...args: string[]) => any} game.call
 * @param {() => void} game.resend has the game written to the store again
 */
export function openPlatform({ call, resend }) {
  const session = openSession();
  if (!session) return null;
  const { get, set } = session;

  const mode = get("core.lesson_mode");
  const isPreview = mode === "browse";
  /** A preview or a review writes nothing, so it spends no first tries. */
  const counts = !isPreview && mode !== "review" && get("core.credit") !== "no-credit";
  let done = /^(completed|passed)$/.test(get("core.lesson_status"));
  let best = Number.parseFloat(get("core.score.raw"));
  // A preview draws questions of its own, or it would show the answers to the pupil's.
  let suspended = isPreview ? "" : get("suspend_data");
  /** The key of the activity that the package sets. No other is saved or marked. @type {string | undefined} */
  let activity;
  /** Whether the platform holds a save that could be neither read nor moved. */
  let frozen = false;
  let committed = true;
  let timer = 0;

  const commit = () => {
    clearTimeout(timer);
    committed = session.commit();
    timer = committed ? 0 : setTimeout(commitLate, RETRY_DELAY);
    return committed;
  };

  /** Commits between two writes, and lets the game know if that changes anything. */
  function commitLate() {
    const before = committed;
    if (commit() !== before) resend();
  }

  if (counts) {
    // Moodle turns an attempt that sets no status into "completed".
    if (!done) set("core.lesson_status", "incomplete");
    set("core.exit", "suspend");
    commit();
  }

  addEventListener("online", () => committed || commitLate());
  document.addEventListener("visibilitychange", () => timer && commitLate());
  addEventListener("pagehide", () => {
    if (counts) commit();
    session.finish();
  });
  // A page that comes back from the browser's memory needs a new session.
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  /** Raises the score and the status, and reports whether the platform took them. @param {Report} report */
  function mark(report) {
    if (!report.attempted) return true;
    // These are optional in SCORM 1.2, so a platform may refuse them.
    for (const [name, value] of report.details ?? []) set(name, value);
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
      if (!counts) return true;
      /** @type {Report | null} */
      const report = call("platform-report");
      if (!report || key !== activity) return false;
      const marked = mark(report);
      const saved = !frozen && report.suspend.length <= SUSPEND_LIMIT && set("suspend_data", report.suspend);
      if (saved) suspended = report.suspend;
      if (preferences) set("core.lesson_location", preferences);
      // While commits fail, only the timer tries again: each try may hold the page up.
      if (committed && session.owes(MARKS)) commit();
      else if (session.owes(/./)) timer ||= setTimeout(commitLate, COMMIT_DELAY);
      return marked && saved && committed;
    },
    // The pupil's comments are the only other field as long. Without them, the save stays where it is.
    setAside(key) {
      if (key !== activity || !suspended) return;
      if (counts && !get("comments")) session.comment(suspended);
      frozen = counts && (!get("comments").includes(suspended) || !commit());
      suspended = "";
    },
  };

  return {
    store,
    /** Gives a game that has just started what only a platform knows, and marks it as its save stands. */
    resume() {
      if (suspended && call("platform-report")?.key === activity) call("platform-resume", suspended);
      if (!counts) call("platform-mode", isPreview ? "preview" : "review");
      resend();
    },
  };
}
