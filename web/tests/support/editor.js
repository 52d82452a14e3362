import { expect, gameIn } from "./game.js";

export const EDITOR_LINK = "?screen=program&task=free";

// The editor in a page or a frame.
export function editorIn(page) {
  const box = page.getByRole("textbox", { name: "Your Python program" });
  let runs = 0;
  return {
    box,
    loaded: () => page.locator(".cm-content").waitFor(),
    expectText: (text) => expect.poll(() => page.locator(".cm-line").allTextContents()).toEqual(text.split("\n")),
    // Only Python can have worked out the number that is then on the screen.
    async expectPythonToRun() {
      runs++;
      await box.fill(`n = ${runs}\nraise ValueError(n * 1111)`);
      await gameIn(page).button("Run").click();
      await expect(page.getByText(new RegExp(`ValueError.{1,2}${runs * 1111}`)).first()).toBeVisible();
    },
  };
}

export const strict = { "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
export const sandbox = (address) => `<iframe sandbox="allow-scripts" width=1000 height=650 src="${address}"></iframe>`;

export async function watchViolations(context) {
  const violations = [];
  await context.exposeFunction("report", (directive) => violations.push(directive));
  await context.addInitScript(() => addEventListener("securitypolicyviolation", (e) => report(e.violatedDirective)));
  return violations;
}
