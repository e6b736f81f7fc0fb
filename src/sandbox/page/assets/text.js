// A message's text with its styles, and the links, commands and hashtags that a client finds in it.

import { pickFollower } from "./dialogs.js";
import { make } from "./dom.js";
import { follow, sendCommand } from "./links.js";
import { place } from "./world.js";

/** @typedef {import("./world.js").Entity} Entity */

/** @type {Record<string, keyof HTMLElementTagNameMap>} */
const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
  expandable_blockquote: "blockquote",
};
const FOUND = /(https?:\/\/[^\s<>«»]*[^\s<>«».,:;!?)]|(?<![\p{L}\d/<])(?:\/[a-z][\w@]*|#[\p{L}\d_]+))/u;

/**
 * @param {string} text
 * @param {Entity[]} entities Outermost first, in UTF-16 units as JavaScript counts.
 */
export function formatted(text, entities) {
  const waiting = entities.filter(({ type }) => type !== "bot_command");
  /**
   * @param {number} from
   * @param {number} to
   * @param {boolean} inert Inside code or a link nothing more is looked for.
   * @returns {(Node | string)[]}
   */
  function span(from, to, inert) {
    const plain = (/** @type {number} */ end) => (inert ? [text.slice(from, end)] : scan(text.slice(from, end)));
    const nodes = [];
    while (waiting.length > 0 && waiting[0].offset < to) {
      const [entity] = waiting.splice(0, 1);
      nodes.push(...plain(entity.offset));
      from = entity.offset + entity.length;
      const element = styled(entity);
      element.append(...span(entity.offset, from, inert || element.matches("a, code, pre")));
      nodes.push(element);
    }
    return [...nodes, ...plain(to)];
  }
  return span(0, text.length, false);
}

/** @param {Entity} entity */
function styled({ type, url }) {
  if (url) return link(url);
  return type in TAGS ? make(TAGS[type]) : make("span", { className: "spoiler", tabIndex: 0 });
}

/** @param {string} text */
function scan(text) {
  return text.split(FOUND).map((piece, index) => {
    if (index % 2 === 0) return piece;
    if (piece.startsWith("#")) return make("span", { className: "hashtag" }, piece);
    const element = piece.startsWith("/") ? anchor(() => sendCommand(piece)) : link(piece);
    element.append(piece);
    return element;
  });
}

/** @param {string} address */
function link(address) {
  return anchor(async () => {
    const person = address.includes("?start=") ? await pickFollower() : place.person;
    if (person) await follow(address, person);
  });
}

/**
 * Has no real address, so that no click can lead to the real Telegram.
 * @param {() => void} open
 */
function anchor(open) {
  const element = make("a", { href: "#" });
  element.onclick = (event) => {
    event.preventDefault();
    open();
  };
  return element;
}
