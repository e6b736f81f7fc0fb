// The buttons under a message, and those that the bot puts under the draft.

import { pickGroup } from "./dialogs.js";
import { icon, make, part, refill } from "./dom.js";
import { copy, follow } from "./links.js";
import { ask, toast } from "./notices.js";
import { act } from "./server.js";
import { place } from "./world.js";

/** @typedef {import("./world.js").Message} Message */

/** @param {Message} message */
export function keyboard(message) {
  const rows = message.keyboard.map((row) => make("div", {}, ...row.map((button) => key(message, button))));
  return rows.length > 0 && make("div", { className: "keyboard" }, ...rows);
}

/**
 * @param {Message} message
 * @param {import("./world.js").Button} button
 */
function key(message, button) {
  const { url, copy_text: copied, callback_data: data = "" } = button;
  if (url) return face(button, () => follow(url), "outward");
  if (copied) return face(button, () => copy(copied.text), "copy");
  const element = face(button, null);
  element.onclick = async () => {
    const { person } = place;
    element.ariaBusy = "true";
    const answer = await act({ act: "tap", person, chat: message.chat, message: message.id, data });
    element.ariaBusy = null;
    if (answer.outcome !== "answered") return;
    if (answer.text) (answer.alert ? ask : toast)(answer.text);
    if (answer.url) await follow(answer.url, person);
  };
  return element;
}

/** @param {import("./world.js").Chat} chat */
export function drawTray({ tray }) {
  const rows = (tray?.keyboard ?? []).map((row) => make("div", {}, ...row.map(trayKey)));
  refill(part("tray"), rows);
}

/** @param {import("./world.js").TrayButton} button */
function trayKey(button) {
  return face(button, async () => {
    const { person, chat } = place;
    if (!button.request_chat) return act({ act: "say", person, chat, text: button.text });
    const choice = await pickGroup(false);
    if (choice) await act({ act: "share_chat", person, group: choice.group });
  });
}

/**
 * @param {{text: string, style?: string | null}} button Its label may be cut, so the tooltip has all of it.
 * @param {(() => unknown) | null} onclick
 * @param {string} [corner] An icon.
 */
function face({ text, style }, onclick, corner) {
  return make("button", { className: style ?? "", title: text, onclick }, text, corner && icon(corner));
}
