// Progress and marks in a learning platform, through SCORM 1.2: see docs/scorm.md.
import { items, PREFIX } from "../storage/items.js";
import { createOutbox } from "./outbox.js";
import { openSession } from "./session.js";

/**
 * See Report in game/internal/model/scorm.
 * @typedef {object} Report
 * @property {boolean} attempted
 * @property {boolean} [unscored]
 * @property {number} score
 * @property {boolean} done
 * @property {[string, string][] | null} details
 * @property {boolean} replaced
 */

/** @typedef {NonNullable<ReturnType<typeof openPlatform>>} Platform */

/** The element that holds each kind of record: see game/internal/model/save/platform.go. @type {Record<string, string>} */
const FIELDS = { suspended: "suspend_data", preferences: "core.lesson_location" };
const MARKS = /score|status|result/;

/** Keeps a pupil's login out of the browser's storage. @param {string} text */
const digest = (text) =>
  [...text]
    .reduce((sum, letter) => (sum * 1_000_003n + BigInt(letter.charCodeAt(0))) % 9_007_199_254_740_881n, 7n)
    .toString(36);

/**
 * Names the pupil's attempt, under which the browser keeps its copy. A platform's save says which it is.
 * Until the platform has one, a note in the browser does, for a second tab or a launch after a lost commit.
 * @param {import("./session.js").Session} session
 */
function findAttempt(session) {
  const login = session.get("core.student_id");
  const pupil = digest(login);
  const saved = /"attempt":"([\w.]+)"/.exec(session.get("suspend_data"))?.[1];
  if (saved?.startsWith(`${pupil}.`)) return { attempt: saved };
  const note = login && `${PREFIX}attempt:${digest(login + location.pathname)}`;
  const attempt = (note && items.get(note)) || `${pupil}.${Math.random().toString(36).slice(2, 8)}`;
  if (note) items.set(note, attempt);
  return { attempt, note };
}

/** Opens the platform that holds the page, if one does. It comes before the download has arrived. */
export function openPlatform() {
  const session = openSession();
  if (!session) return null;
  const { get } = session;

  const mode = get("core.lesson_mode");
  const isPreview = mode === "browse";
  /** A preview or a review writes nothing, so it spends no first tries. */
  const counts = !isPreview && mode !== "review" && get("core.credit") !== "no-credit";
  /** What such a visit has in place of the fields. A preview draws its own questions, or it would give the pupil's away. @type {Record<string, string>} */
  const pretended = isPreview ? { suspended: "" } : {};
  const { attempt = "", note = "" } = counts ? findAttempt(session) : {};
  /** Tells the game whether the platform has everything. */
  let tell = () => {};
  const outbox = createOutbox(session, () => tell());
  const isDone = () => /^(completed|passed)$/.test(get("core.lesson_status"));
  let isFirstReport = true;
  let marked = true;

  if (counts) {
    // Moodle turns an attempt that sets no status into "completed".
    if (!isDone()) outbox.set("core.lesson_status", "incomplete", false);
    outbox.set("core.exit", "suspend", false);
    outbox.send(/./);
  }

  addEventListener("pagehide", () => {
    if (counts) session.commit();
    session.finish();
    // From now on, a launch that finds no save is a new attempt.
    if (note && outbox.hasDelivered("suspend_data")) items.set(note, "");
  });
  // A page that comes back from the browser's memory needs a new session.
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  /** Raises the score and the status, and reports whether the platform took them. @param {Report} report */
  function mark(report) {
    if (isFirstReport && report.replaced) {
      outbox.set("core.score.raw", "");
      outbox.set("core.lesson_status", "incomplete");
    }
    if (!report.attempted) return true;
    // These are optional in SCORM 1.2, so a platform may refuse them.
    for (const [name, value] of report.details ?? []) outbox.set(name, value, !isFirstReport);
    const score = report.score.toFixed(1);
    if (!report.unscored && !(Number(score) <= Number.parseFloat(get("core.score.raw")))) {
      outbox.set("core.score.min", "0");
      outbox.set("core.score.max", "100");
      if (!outbox.set("core.score.raw", score)) return false;
    }
    return !report.done || isDone() || outbox.set("core.lesson_status", "completed");
  }

  /** The pupil's comments are the only other field as long as a save. @param {string} save */
  function setAside(save) {
    if (!get("comments")) session?.set("comments", save);
    return get("comments").includes(save);
  }

  return {
    attempt,
    /** As in ../storage/items.js. */
    items: {
      /** @param {string} kind */
      get: (kind) => pretended[kind] ?? get(FIELDS[kind]),
      /** @param {string} kind @param {string} value */
      set(kind, value) {
        if (!counts) pretended[kind] = value;
        else if (!(kind === "aside" ? setAside(value) : outbox.set(FIELDS[kind], value))) return null;
        return "";
      },
    },
    /**
     * Gives a game that has just started what only a platform knows.
     * @param {import("../engine/engine.js").Engine["call"]} call
     * @param {() => void} onNews
     */
    connect(call, onNews) {
      tell = () => call("platform-sent", marked && !outbox.isCutOff() ? "1" : "0") && onNews();
      if (!counts) call("platform-mode", isPreview ? "preview" : "review");
    },
    /** Comes after each save. @param {Report | null} report */
    report(report) {
      if (!counts || !report) return;
      marked = mark(report);
      outbox.send(isFirstReport ? /./ : MARKS);
      isFirstReport = false;
      tell();
    },
  };
}
