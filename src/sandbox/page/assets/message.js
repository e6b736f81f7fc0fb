// One message, as it looks.

import { edit, replyTo } from "./composer.js";
import { icon, make } from "./dom.js";
import { gist, nameOf } from "./gist.js";
import { keyboard } from "./keyboard.js";
import { formatted } from "./text.js";
import { timeOfDay, word } from "./words.js";
import { canEdit, isBy, messageById, place } from "./world.js";

/** @typedef {import("./world.js").Message} Message */

/** In pixels. */
const TALLEST_PHOTO = 340;

/** @param {Message[]} parts One message, or all those of an album. */
export function drawMessage(parts) {
  const message = parts.find(({ text }) => text) ?? parts[0];
  if (message.service) return make("p", { className: "service" }, gist(message));
  const { author, chat } = message;
  const own = isBy(message, place.person);
  const original = message.reply_to !== null && messageById(chat, message.reply_to);
  const time = `${message.edited ? `${word("edited")} ` : ""}${timeOfDay(message.date)}`;
  const files = parts.flatMap(({ media }) => (media ? enclosure(media) : []));
  const bubble = make(
    "div",
    { className: "bubble" },
    chat < 0 && !own && make("strong", { className: "author" }, nameOf(author.kind === "person" ? author.id : 0)),
    original && make("p", { className: "original" }, gist(original)),
    make("div", { className: files.length > 1 ? "album" : "" }, ...files),
    make("div", { className: "text" }, ...formatted(message), make("time", { className: "sent" }, time)),
  );
  const tools = make(
    "div",
    { className: "tools" },
    canEdit(message) && tool("edit", () => edit(message)),
    tool("reply", () => replyTo(message)),
  );
  return make("article", { className: own ? "message own" : "message" }, bubble, tools, keyboard(message));
}

/**
 * @param {string} name Of its icon and of its word.
 * @param {() => void} onclick
 */
function tool(name, onclick) {
  return make("button", { className: `icon ${name}`, ariaLabel: word(name), title: word(name), onclick }, icon(name));
}

/** @param {import("./world.js").Media} media */
function enclosure(media) {
  const href = `/files/${media.file}`;
  if (media.kind === "sticker") return make("img", { className: "sticker", src: href, alt: word("sticker") });
  if (media.kind === "photo") {
    // Its room is taken before it loads, or it would push the messages below it off the screen.
    const scale = Math.min(1, TALLEST_PHOTO / media.height);
    const [width, height] = [media.width, media.height].map((side) => Math.ceil(side * scale));
    const picture = make("img", { src: href, alt: word("photo"), width, height });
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
