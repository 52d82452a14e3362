// One session with a learning platform's SCORM 1.2 API. Elements are named without their "cmi.".

/** @typedef {Record<string, (...args: string[]) => unknown>} Api */
/** @typedef {NonNullable<ReturnType<typeof openSession>>} Session */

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

/** Opens the session with the platform that holds the page, if one does. */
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
  const set = (name, value) => ask("SetValue", `cmi.${name}`, value) === "true";

  // A refusal may only mean that the session is open already. If not, every write will fail and say so.
  ask("Initialize", "");
  const began = performance.now();

  return {
    /** @param {string} name */
    get: (name) => ask("GetValue", `cmi.${name}`),
    set,
    /** @returns {boolean} false if the commit was lost; true proves nothing */
    commit() {
      set("core.session_time", timespan(performance.now() - began));
      return ask("Commit", "") === "true";
    },
    finish: () => ask("Finish", ""),
  };
}
