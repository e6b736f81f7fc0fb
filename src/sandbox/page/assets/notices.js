// Toasts, and the modal box that alerts and questions share.

import { make, part } from "./dom.js";
import { word } from "./words.js";

const LEAST_TOAST_MS = 2500;
const MS_A_LETTER = 40;
let timer = 0;

/** @param {string} text */
export function toast(text) {
  const box = part("toast");
  box.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => box.replaceChildren(), LEAST_TOAST_MS + MS_A_LETTER * text.length);
}

/**
 * @param {string} text
 * @param {HTMLElement[]} fields With none there is nothing to confirm, and one button closes the box.
 * @returns {Promise<FormData | undefined>} Nothing, if it was dismissed.
 */
export function ask(text, fields = []) {
  const dismiss = make("button", { type: "button", className: "plain" }, word(fields.length ? "cancel" : "close"));
  const confirm = fields.length > 0 && make("button", { className: "solid" }, word("done"));
  const form = make("form", {}, make("h2", {}, text), ...fields, make("footer", {}, dismiss, confirm));
  const dialog = make("dialog", { ariaLabel: text }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dismiss.onclick = () => dialog.close();
    form.onsubmit = (event) => {
      event.preventDefault();
      resolve(new FormData(form));
      dialog.close();
    };
    dialog.onclose = () => {
      dialog.remove();
      resolve(undefined);
    };
  });
}
