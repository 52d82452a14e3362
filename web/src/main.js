// The game's script. loader/main.js calls run as soon as it arrives.
import { createApi } from "./api/api.js";
import { answerParent, createEvents } from "./api/messages.js";
import { createCode } from "./code/code.js";
import { createSheet } from "./code/sheet.js";
import { openBundle, resource } from "./engine/bundle.js";
import { hasWebGL2 } from "./engine/ebiten.js";
import { chooseFirstLanguage, languagesSettled } from "./engine/languages.js";
import { createSession } from "./engine/session.js";
import { keepOffline } from "./offline/offline.js";
import { openPlatform } from "./platform/platform.js";
import { element } from "./presenter/dom.js";
import { createExtras } from "./share/extras.js";
import { storedPreferences } from "./storage/items.js";

/** Warming up holds the main thread, which the first board needs before anything else. */
const WARM_UP_DELAY = 1000;

/** A browser's first WebGL context and first layout of each control are slow, so they are done during the download. */
function warmUp() {
  hasWebGL2();
  const controls = [element("select", {}, new Option("a")), element("input"), element("input", { type: "range" })];
  const sample = element("div", { className: "unseen", inert: true }, ...controls, element("strong", {}, "a→"), "→");
  document.body.append(sample);
  sample.getBoundingClientRect();
  sample.remove();
}

/**
 * Resolves when the game is ready.
 * @param {import("./loader/main.js").Loader} loader
 */
export async function run(loader) {
  let flush = () => {};
  // These come before a learning platform's own, which close its store.
  window.addEventListener("pagehide", () => flush());
  document.addEventListener("visibilitychange", () => flush());
  const platform = openPlatform();
  if (!platform) loader.shell.dress(storedPreferences());
  answerParent(loader.api);

  const warming = setTimeout(warmUp, WARM_UP_DELAY);
  const downloadFirstLanguage = chooseFirstLanguage(loader, (whole) => {
    session.call("language", whole ? "1" : "");
    session.refresh();
  });
  const module = await openBundle(loader, downloadFirstLanguage);
  clearTimeout(warming);
  createSheet()(resource("main.css"));
  const keepEditor = keepOffline(loader, /** @type {Promise<void>} */ (loader.api.ready));
  const code = createCode(loader.build, keepEditor, (runID, trace) => {
    session.call("ran", runID, trace);
    session.refresh();
  });

  const session = createSession(module, loader, platform, {
    onStart() {
      Object.assign(loader.api, api);
      code.forgetRun();
      events.changed();
    },
    onTree() {
      extras.onTree();
      events.changed();
    },
    onEffect(effect) {
      code.onEffect(effect);
      extras.onEffect(effect);
      events.onEffect(effect);
    },
    editor: code.editor,
    forgetEditors() {
      code.forgetRun();
      code.forgetEditors();
    },
    embed(id, host, value) {
      if (id !== "licences") extras.embed(id, host, value);
      else host.replaceChildren(element("p", { className: "text code", lang: "en" }, resource(id)));
    },
  });
  const { call } = session;
  /** @type {import("./share/extras.js").Extras} */
  const extras = createExtras(session);
  const events = createEvents(() => call("state"));
  const api = createApi(session, events.loaded);
  flush = session.flush;

  // A fragment with no settings in it is only an anchor.
  window.addEventListener("hashchange", () => /^$|=/.test(location.hash) && session.restart("new-link"));
  session.restart("open");
  await session.shown;
  // A save can ask for another language than the one that came with the game.
  await languagesSettled();
  events.ready();
}
