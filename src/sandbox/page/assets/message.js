// One message, as it looks.

import { icon, make } from "./dom.js";
import { keyboard } from "./keyboard.js";
import { formatted } from "./text.js";
import { timeOfDay, word } from "./words.js";
import { chatById, isBy, messageById, place } from "./world.js";

/** @typedef {import("./world.js").Message} Message */

/** @param {number} id A person's, or the bot's. */
const nameOf = (id) => chatById(id)?.title ?? word("title");

/**
 * The message in one line.
 * @param {Message} message
 */
export function gist({ service, text, media }) {
  if (service) return word(service.kind === "pinned" ? "pinned-by" : service.kind, { name: nameOf(service.subject) });
  return text.replace(/\n+/g, " · ") || (media?.kind === "document" ? media.name : word("photo"));
}

/**
 * @param {Message} message
 * @param {(message: Message) => void} reply
 */
export function drawMessage(message, reply) {
  if (message.service) return make("p", { className: "service" }, gist(message));
  const { author, chat, media, text } = message;
  const own = isBy(message, place.person);
  const original = message.reply_to !== null && messageById(chat, message.reply_to);
  const time = `${message.edited ? `${word("edited")} ` : ""}${timeOfDay(message.date)}`;
  const bubble = make(
    "div",
    { className: "bubble" },
    chat < 0 && !own && make("strong", { className: "author" }, nameOf(author.kind === "person" ? author.id : 0)),
    original && make("p", { className: "original" }, gist(original)),
    media && enclosure(media),
    make("div", { className: "text" }, ...formatted(text, message.entities), make("time", {}, time)),
  );
  const label = word("reply");
  const answer = make("button", { className: "icon reply", ariaLabel: label, title: label }, icon("reply"));
  answer.onclick = () => reply(message);
  return make("article", { className: own ? "message own" : "message" }, bubble, answer, keyboard(message));
}

/** @param {import("./world.js").Media} media */
function enclosure(media) {
  const href = `/files/${media.file}`;
  if (media.kind === "photo") {
    const picture = make("img", { src: href, alt: word("photo"), width: media.width, height: media.height });
    return make("a", { className: "photo", href, target: "_blank" }, picture);
  }
  const size = make("small", {}, word("kilobytes", { count: Math.ceil(media.size / 1024) }));
  const label = word("download");
  return make(
    "div",
    { className: "document" },
    make("a", { href, target: "_blank" }, icon("file"), make("span", {}, media.name, size)),
    make("a", { className: "icon", href, download: media.name, ariaLabel: label, title: label }, icon("download")),
  );
}
