// The editors and Python as the game sees them: the node "editor", the effects "run" and "stop", and the call "ran".
import { styled } from "../presenter/blocks.js";
import { createEditorBox } from "./box.js";
import { causeOfFailure, loadEditor, loadPython } from "./load.js";

/** Traces of runs that never began. docs/python.md has the format. */
const UNAVAILABLE = "limit\t0\tunavailable\n";
const STOPPED = "limit\t0\tstopped\n";

/**
 * @param {import("../loader/download.js").Build} build
 * @param {import("./load.js").Keep} keep
 * @param {(runID: string, trace: string) => void} report tells the engine that is running now how a run has ended
 */
export function createCode(build, keep, report) {
  /** @type {ReturnType<typeof loadPython> | undefined} */
  let python;
  /** @type {Awaited<typeof python>} */
  let runner;
  /** The run that the game is waiting for. @type {{id: string, begun: boolean} | undefined} */
  let current;
  const text = createEditor("editor");
  const blocks = createEditor("blocks");
  const editors = [text, blocks];

  async function startPython() {
    python ??= loadPython(build, keep);
    runner = await python.catch((error) => {
      python = undefined;
      throw error;
    });
    runner?.warm();
  }

  /** @param {string} name its download's */
  function createEditor(name) {
    /** They outlast their nodes and the engine, and with them each undo history. @type {Map<string, import("./box.js").EditorBox>} */
    const boxes = new Map();
    /** @type {import("./box.js").Progress} */
    let progress = { news: "" };
    /** It has arrived, or is on its way. */
    let asked = false;

    /** @param {typeof progress} next */
    function show(next) {
      progress = { ...progress, ...next };
      for (const box of boxes.values()) box.show(progress);
    }

    async function load() {
      if (asked) return;
      asked = true;
      show({ news: "loading" });
      try {
        const [script] = await Promise.all([loadEditor(build, keep, name), startPython()]);
        show({ script, news: runner ? "" : "forbidden" });
      } catch {
        show({ news: await causeOfFailure(build) });
        asked = false;
      }
    }

    return {
      show,
      retry: () => progress.news === "failed" && load(),
      forget: () => boxes.clear(),
      /** @param {string} id */
      box(id) {
        const box = boxes.get(id) ?? createEditorBox(id, name === "blocks", load);
        boxes.set(id, box);
        box.show(progress);
        load();
        return box;
      },
    };
  }

  function retry() {
    for (const editor of editors) editor.retry();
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
    retry();
    await startPython().catch(() => {});
    if (run !== current) return;
    run.begun = true;
    const trace = runner ? await runner.run(request) : UNAVAILABLE;
    end(run, trace);
    // Stop takes a new Worker, whose script may have gone with an update.
    const isOutdated = runner && trace === UNAVAILABLE && (await causeOfFailure(build)) === "outdated";
    if (isOutdated) for (const editor of editors) editor.show({ news: "outdated" });
  }

  function stop() {
    const run = current;
    if (run?.begun) runner?.stop();
    // The game is in the middle of a frame.
    else queueMicrotask(() => end(run, STOPPED));
  }

  window.addEventListener("online", retry);

  return {
    /** @type {import("../presenter/blocks.js").Maker} */
    editor: (node, link) => (styled(node, "blocks") ? blocks : text).box(node.id).widget(link),
    /** @param {Effect} effect */
    onEffect({ kind, name = "", data = "" }) {
      if (kind === "run") start(name, data);
      else if (kind === "stop") stop();
    },
    forgetEditors() {
      for (const editor of editors) editor.forget();
    },
    /** A new engine knows nothing of the last one's run, and may use its name again. */
    forgetRun() {
      stop();
      current = undefined;
    },
  };
}
