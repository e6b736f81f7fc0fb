// The buttons under a message.

import { icon, make } from "./dom.js";
import { follow } from "./links.js";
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
function key(message, { text, url, callback_data: data = "" }) {
  if (url) return make("button", { className: "outward", onclick: () => follow(url) }, text, icon("outward"));
  const element = make("button", {}, text);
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
