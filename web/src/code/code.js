// The editor and Python as the game sees them: the node "editor", the effects "run" and "stop", and the call "ran".
import { createEditorBox } from "./box.js";
import { causeOfFailure, loadEditor } from "./load.js";

/** Traces of runs that never began. docs/python.md has the format. */
const UNAVAILABLE = "limit\t0\tunavailable\n";
const STOPPED = "limit\t0\tstopped\n";

/**
 * @param {import("../loader/download.js").Build} build
 * @param {Parameters<typeof loadEditor>[1]} keep
 * @param {(runID: string, trace: string) => void} report tells the engine that is running now how a run has ended
 */
export function createCode(build, keep, report) {
  /** They outlast their nodes and the engine, and with them each undo history. @type {Map<string, import("./box.js").EditorBox>} */
  const boxes = new Map();
  /** @type {import("./box.js").Progress} */
  let progress = { news: "" };
  /** @type {Promise<void> | undefined} */
  let loading;
  /** @type {ReturnType<import("./load.js").EditorScript["createRunner"]> | undefined} */
  let runner;
  /** The run that the game is waiting for. @type {{id: string, begun: boolean} | undefined} */
  let current;

  /** @param {typeof progress} next */
  function show(next) {
    progress = next;
    for (const box of boxes.values()) box.show(progress);
  }

  async function attempt() {
    show({ news: "loading" });
    try {
      const { script, wasm, startWorker } = await loadEditor(build, keep);
      runner = startWorker && script.createRunner(startWorker, wasm);
      runner?.warm();
      show({ script, news: runner ? "" : "forbidden" });
    } catch {
      show({ news: await causeOfFailure(build) });
      loading = undefined;
    }
  }

  function load() {
    loading ??= attempt();
    return loading;
  }

  /** @param {typeof current} run @param {string} trace */
  function end(run, trace) {
    if (!run || run !== current) return;
    current = undefined;
    report(run.id, trace);
  }

  /** @param {string} id @param {string} request */
  async function start(id, request) {
    const run = { id, begun: false };
    current = run;
    await load();
    if (run !== current) return;
    run.begun = true;
    const trace = runner ? await runner.run(request) : UNAVAILABLE;
    end(run, trace);
    // Stop takes a new Worker, whose script may have gone with an update.
    const isOutdated = runner && trace === UNAVAILABLE && (await causeOfFailure(build)) === "outdated";
    if (isOutdated) show({ ...progress, news: "outdated" });
  }

  function stop() {
    const run = current;
    if (run?.begun) runner?.stop();
    // The game is in the middle of a frame.
    else queueMicrotask(() => end(run, STOPPED));
  }

  window.addEventListener("online", () => progress.news === "failed" && load());

  return {
    /** @type {import("../presenter/blocks.js").Maker} */
    editor({ id }, link) {
      const box = boxes.get(id) ?? createEditorBox(id, load);
      boxes.set(id, box);
      box.show(progress);
      load();
      return box.widget(link);
    },
    /** @param {Effect} effect */
    onEffect({ kind, name = "", data = "" }) {
      if (kind === "run") start(name, data);
      else if (kind === "stop") stop();
    },
    forgetEditors: () => boxes.clear(),
    /** A new engine knows nothing of the last one's run, and may use its name again. */
    forgetRun() {
      stop();
      current = undefined;
    },
  };
}
