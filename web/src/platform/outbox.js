// Gets values to a learning platform's server. Moodle answers "true" to a commit that is lost, and never
// again sends a value that has not changed. So the page asks the platform's host whether it is there, and
// sends each value again until that has said yes and some minutes have passed.

/** A commit blocks the page for a round trip, so moves wait this long for company. Marks never wait. */
const COMMIT_DELAY = 3000;
const RETRY_DELAY = 10_000;
const REPEAT_DELAY = 30_000;
/** For longer than this, a tab left open here might undo what the pupil has since done on another computer. */
const REPEAT_FOR = 300_000;
const ANSWER_WITHIN = 8000;

/** Another value for the elements that take only certain words, by their last word. @type {Record<string, string>} */
const OTHER_WORD = { exit: "", id: "unsent", type: "likert", result: "neutral" };

/** Returns a value that differs from the true one, and means the same wherever that is possible. @param {string} name @param {string} value */
function respell(name, value) {
  const word = name.replace(/.*\./, "");
  if (word.endsWith("status")) return value === "incomplete" ? "browsed" : "incomplete";
  if (name.includes("score")) return value.includes(".") ? `${value}0` : `${value || 0}.0`;
  return OTHER_WORD[word] ?? `${value} `;
}

/** Any answer will do. A page can reach a platform's API only from the platform's own origin. */
function hostAnswers() {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), ANSWER_WITHIN);
  return fetch(location.href, {
    method: "HEAD",
    cache: "no-store",
    redirect: "manual",
    signal: giveUp.signal,
  }).then(
    () => true,
    () => false,
  );
}

/**
 * @param {import("./session.js").Session} session
 * @param {() => void} onChange is called when isCutOff may have changed
 */
export function createOutbox(session, onChange) {
  /** @type {Map<string, string>} */
  const values = new Map();
  /** What the server may not have, and until when each is repeated. @type {Map<string, number>} */
  const doubtful = new Map();
  /** @type {Set<string>} */
  const uncommitted = new Set();
  /** What a commit has carried to a host that answered. @type {Set<string>} */
  const delivered = new Set();
  /** Whether a commit may have been lost since the last repeat. */
  let inDoubt = false;
  let refused = false;
  /** Under some policies the host never answers, and then its silence means nothing. */
  let hasAnswered = false;
  let commitTimer = 0;
  let repeatTimer = 0;

  const isCutOff = () => refused || (inDoubt && hasAnswered);

  /** @param {boolean} isRepeat */
  async function commit(isRepeat) {
    const carried = new Map(doubtful);
    clearTimeout(commitTimer);
    commitTimer = 0;
    uncommitted.clear();
    refused = !session.commit();
    const arrived = !refused && (await hostAnswers());
    hasAnswered ||= arrived;
    inDoubt = !arrived || (inDoubt && !isRepeat);
    for (const [name, until] of inDoubt ? [] : carried) {
      delivered.add(name);
      if (until <= Date.now() && doubtful.get(name) === until) doubtful.delete(name);
    }
    planRepeat();
    onChange();
  }

  function planRepeat() {
    if (isCutOff()) clearTimeout(repeatTimer);
    else if (repeatTimer || doubtful.size === 0) return;
    repeatTimer = setTimeout(repeat, isCutOff() ? RETRY_DELAY : REPEAT_DELAY);
  }

  async function repeat() {
    clearTimeout(repeatTimer);
    repeatTimer = 0;
    // A computer that has slept must not wake up and send what was delivered long ago.
    for (const [name, until] of inDoubt ? [] : doubtful) {
      if (until <= Date.now() && !uncommitted.has(name)) doubtful.delete(name);
    }
    if (doubtful.size === 0 && !inDoubt) return;
    // A commit into a dead line may hold the page up for long.
    if (hasAnswered && !(await hostAnswers())) {
      inDoubt = true;
      planRepeat();
      return onChange();
    }
    for (const name of doubtful.keys()) session.set(name, respell(name, values.get(name) ?? ""));
    session.commit();
    for (const name of doubtful.keys()) session.set(name, values.get(name) ?? "");
    await commit(true);
  }

  addEventListener("online", () => inDoubt && repeat());
  document.addEventListener("visibilitychange", () => commitTimer && commit(false));

  return {
    isCutOff,
    /** @param {string} name */
    hasDelivered: (name) => delivered.has(name),
    /**
     * @param {string} name
     * @param {string} value
     * @param {boolean} [isNews] false for what the server very likely has already
     * @returns {boolean} whether the platform took it, or has it already
     */
    set(name, value, isNews = true) {
      if (values.get(name) === value) return true;
      if (!session.set(name, value)) return false;
      values.set(name, value);
      doubtful.set(name, Date.now() + (isNews ? REPEAT_FOR : 0));
      uncommitted.add(name);
      return true;
    },
    /** Commits what has been set: at once if any of it is urgent, and never into a line that is down. @param {RegExp} urgent */
    send(urgent) {
      if (uncommitted.size === 0 || isCutOff()) return;
      if ([...uncommitted].some((name) => urgent.test(name))) commit(false);
      else commitTimer ||= setTimeout(() => commit(false), COMMIT_DELAY);
    },
  };
}
