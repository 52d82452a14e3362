import { attribute, element } from "../presenter/dom.js";
import { qrCode } from "./pictures.js";

/** Nobody copies a longer link from a screen, and it would push the code out of sight. */
const LONGEST_TO_TYPE = 120;

/**
 * Fills the window with a link's QR code, on top of Share.
 * @param {string} title
 * @param {string[]} words the link, the code's name and the button's text
 */
export function project(title, [link, label, closeText]) {
  const close = element("button", { type: "button" }, closeText);
  const address = element("p", {}, link.length <= LONGEST_TO_TYPE ? link : "");
  const words = element("div", { className: "column" }, element("h2", {}, title), address, close);
  const dialog = element("dialog", { id: "projector" }, qrCode(link, label), words);
  attribute(dialog, "aria-label", title);
  close.onclick = () => dialog.close();
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
}
