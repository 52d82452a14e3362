// One session with a learning platform's SCORM 1.2 API: values, and commits that survive being lost.

/** @typedef {Record<string, (...args: string[]) => unknown>} Api */

/** What stands for "nothing yet" in the elements that may not be empty, by their last word. @type {Record<string, string>} */
const NOTHING_YET = {
  lesson_status: "incomplete",
  status: "not attempted",
  id: "unsent",
  type: "likert",
  result: "neutral",
};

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

/** Opens the session with the platform that holds the page, if one does. Elements are named without their "cmi.". */
export function openSession() {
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
  /** @param {string} name @param {string} value */
  const write = (name, value) => ask("SetValue", `cmi.${name}`, value) === "true";

  // A refusal may only mean that the session is open already. If not, every write will fail and say so.
  ask("Initialize", "");
  const began = performance.now();
  /** What the platform's server is known to hold. @type {Map<string, string>} */
  const held = new Map();
  /** What has been set since. @type {Map<string, string>} */
  const unsent = new Map();

  function send() {
    write("core.session_time", timespan(performance.now() - began));
    return ask("Commit", "") === "true";
  }

  /**
   * Moodle sends only what has changed since its last commit, even if that was lost. So the
   * old values are committed, to be lost in their turn, and the new ones count as news again.
   * @returns {boolean} whether that commit got through
   */
  function rewind() {
    for (const name of unsent.keys()) write(name, held.get(name) ?? NOTHING_YET[name.replace(/.*\./, "")] ?? "");
    const through = send();
    for (const [name, value] of unsent) write(name, value);
    return through;
  }

  return {
    /** @param {string} name */
    get(name) {
      const value = ask("GetValue", `cmi.${name}`);
      if (value && !unsent.has(name)) held.set(name, value);
      return value;
    },
    /**
     * @param {string} name
     * @param {string} value
     * @returns {boolean} whether the platform took it, or has it already
     */
    set(name, value) {
      if ((unsent.get(name) ?? held.get(name)) === value) return true;
      const taken = write(name, value);
      if (taken) unsent.set(name, value);
      return taken;
    },
    /** Adds to the pupil's comments, which cannot be taken back. @param {string} text */
    comment: (text) => write("comments", text),
    /** Reports whether anything has been set that the server may not have. @param {RegExp} names */
    owes: (names) => [...unsent.keys()].some((name) => names.test(name)),
    /** @returns {boolean} whether the server now holds everything that was set */
    commit() {
      if (!send() && !(rewind() && send())) return false;
      for (const [name, value] of unsent) held.set(name, value);
      unsent.clear();
      return true;
    },
    finish: () => ask("Finish", ""),
  };
}
