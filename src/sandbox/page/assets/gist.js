// A message in one line, for lists and quotes.

import { toLetters } from "./marks.js";
import { word } from "./words.js";
import { chatById } from "./world.js";

/** @type {Record<string, string>} */
const SERVICES = { pinned: "pinned-by", chat_shared: "chat-shared" };

/** @param {number} id A person's, or the bot's. */
export const nameOf = (id) => chatById(id)?.title ?? word("title");

/** @param {import("./world.js").Message} message */
export function gist({ service, text, entities, media }) {
  if (service?.kind === "joined" || service?.kind === "left")
    return word(service.kind, { name: nameOf(service.subject) });
  if (service) return word(SERVICES[service.kind] ?? "group-changed");
  const veiled = toLetters({ text, entities }).map(({ unit, marks }) => ("spoiler" in marks ? "░" : unit));
  return (
    veiled.join("").replace(/\n+/g, " · ") || (media?.kind === "document" ? media.name : word(media?.kind ?? "photo"))
  );
}
