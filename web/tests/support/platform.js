import { readFile } from "node:fs/promises";
import { expect } from "./game.js";
import { startHost } from "./host.js";
import { gameInFrame } from "./school.js";
import { unzip } from "./share.js";

const runtime = new URL("../../node_modules/scorm-again/dist/scorm12.min.js", import.meta.url);

// Runs in the platform's page. Like a real server, it keeps only what is committed. Like Moodle, a
// commit carries only what has changed since the one before, even if that one was lost, and says that it worked.
function install() {
  Object.assign(window, {
    records: opener?.records ?? {},
    faults: [],
    finished: 0,
    lessonEvents: [],
    refused: [],
    offline: false,
  });
  addEventListener("message", ({ data }) => data.event === "lesson" && window.lessonEvents.push(data));
  const copyChanges = (before, now, record) => {
    for (const [name, value] of Object.entries(now)) {
      if (typeof value === "object") record[name] = copyChanges(before?.[name], value, record[name] ?? {});
      else if (value !== before?.[name] && (before || value)) record[name] = value;
    }
    return record;
  };
  window.logIn = (pupil, visit) => {
    const api = new window.Scorm12API({ logLevel: 5 });
    const record = structuredClone(window.records[pupil] ?? {});
    const { comments, suspend_data, core: { session_time, exit, ...core } = {} } = record;
    api.loadFromJSON({ comments, suspend_data, core: { ...core, ...visit, student_id: pupil } }, "cmi");
    let sent = api.renderCMIToJSONObject().cmi;
    window.API = {};
    for (const verb of ["Initialize", "GetValue", "SetValue", "Commit", "Finish"]) {
      window.API[`LMS${verb}`] = (...args) => {
        if (window.refused.includes(args[0])) return verb === "GetValue" ? "" : "false";
        const result = api[`LMS${verb}`](...args);
        if (api.LMSGetLastError() !== "0") window.faults.push([verb, ...args, api.LMSGetLastError()]);
        if (verb === "Finish") window.finished++;
        if (verb !== "Commit") return result;
        const before = sent;
        sent = api.renderCMIToJSONObject().cmi;
        if (window.offline) return "true";
        window.records[pupil] = copyChanges(before, sent, window.records[pupil] ?? {});
        return result;
      };
    }
  };
}

// A learning platform, made of the scorm-again runtime, into which a package has been uploaded.
export async function startPlatform(page, zipPath) {
  const files = await unzip(zipPath);
  const served = { ...files, "platform.html": "<!doctype html><body>", "player.html": "<!doctype html><body>" };
  let isCutOff = false;
  const host = await startHost({
    answer(_, response, path) {
      if (isCutOff) return response.destroy();
      const file = served[path.slice(1)];
      return file && response.writeHead(200, { "Content-Type": "text/html" }).end(file);
    },
  });
  const prepare = async (tab) => {
    await tab.addScriptTag({ content: await readFile(runtime, "utf8") });
    await tab.evaluate(install);
  };
  await page.goto(`${host.url}platform.html`);
  await prepare(page);
  const manifest = await page.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, "application/xml");
    const item = xml.querySelector(
      `organization[identifier=${xml.querySelector("organizations").getAttribute("default")}] item`,
    );
    const resource = xml.querySelector(`resource[identifier=${item.getAttribute("identifierref")}]`);
    return {
      wellFormed: !xml.querySelector("parsererror"),
      version: xml.querySelector("schemaversion").textContent,
      item: item.getAttribute("identifier"),
      title: item.querySelector("title").textContent,
      type: resource.getAttributeNS("http://www.adlnet.org/xsd/adlcp_rootv1p2", "scormtype"),
      href: resource.getAttribute("href"),
    };
  }, files["imsmanifest.xml"].toString());
  expect(manifest).toMatchObject({ wellFormed: true, version: "1.2", type: "sco" });

  return {
    title: manifest.title,
    item: manifest.item,
    url: host.url,
    href: manifest.href,
    record: (pupil) => page.evaluate((name) => window.records[name], pupil),
    // With hostAnswers, commits are lost and nothing shows it.
    setOffline(offline, hostAnswers = false) {
      isCutOff = offline && !hostAnswers;
      return page.evaluate((value) => void Object.assign(window, { offline: value }), offline);
    },
    // Another tab on the same server.
    async openTab() {
      const [tab] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void open("platform.html"))]);
      await tab.waitForLoadState();
      await prepare(tab);
      return tab;
    },
    // The visit holds elements of cmi.core, such as lesson_mode.
    async enter(pupil, visit = {}, tab = page) {
      await tab.evaluate(
        ([name, src, core]) => {
          window.logIn(name, core);
          document.body.append(Object.assign(document.createElement("iframe"), { src, width: 1200, height: 680 }));
        },
        [pupil, manifest.href, visit],
      );
      return gameInFrame(tab);
    },
    async leave() {
      const finished = await page.evaluate(() => window.finished);
      await page.locator("iframe").evaluate((frame) => frame.remove());
      await expect.poll(() => page.evaluate(() => window.finished)).toBe(finished + 1);
    },
    // The runtime must have accepted every call, and the browser must hold no pupil's login.
    async close() {
      expect(await page.evaluate(() => window.faults)).toEqual([]);
      expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/\b(ana|ben)\b/);
      await host.close();
    },
  };
}
