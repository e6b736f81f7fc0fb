// A message's text with its styles, links, commands and moments.

import { pickFollower } from "./dialogs.js";
import { icon, make } from "./dom.js";
import { copy, follow, sendCommand } from "./links.js";
import { ask, toast } from "./notices.js";
import { fromNow, inFormat, moment, word } from "./words.js";
import { chatById, goTo, news, place } from "./world.js";

/**
 * @typedef {import("./world.js").Entity} Entity
 * @typedef {(entity: Entity, children: (Node | string)[], words: string) => HTMLElement} Wrap
 */

/** @type {Record<string, keyof HTMLElementTagNameMap>} */
const TAGS = { bold: "b", italic: "i", underline: "u", strikethrough: "s", pre: "pre", blockquote: "blockquote" };

/**
 * @param {string} text
 * @param {Entity[]} entities In UTF-16 units, as JavaScript counts.
 * @param {Wrap} wrap
 */
export function nest(text, entities, wrap) {
  const waiting = entities.toSorted((a, b) => a.offset - b.offset || b.length - a.length);
  /** @type {(from: number, to: number) => (Node | string)[]} */
  const span = (from, to) => {
    const nodes = [];
    while (waiting.length > 0 && waiting[0].offset < to) {
      const [entity] = waiting.splice(0, 1);
      const end = Math.min(entity.offset + entity.length, to);
      nodes.push(text.slice(from, entity.offset));
      nodes.push(wrap(entity, span(entity.offset, end), text.slice(entity.offset, end)));
      // What sticks out of its parent goes on after it.
      const length = entity.offset + entity.length - end;
      if (length > 0) waiting.push({ ...entity, offset: end, length });
      if (length > 0) waiting.sort((a, b) => a.offset - b.offset || b.length - a.length);
      from = end;
    }
    return [...nodes, text.slice(from, to)].filter(Boolean);
  };
  return span(0, text.length);
}

/** @param {import("./marks.js").Writing} writing */
export function formatted({ text, entities }) {
  return nest(text, entities, styled).map((node, index, nodes) => {
    // A block ends its line by itself.
    const before = nodes[index - 1];
    const afterBlock = before instanceof Element && before.matches("blockquote, pre");
    return afterBlock && typeof node === "string" ? node.replace(/^\n/, "") : node;
  });
}

/** @type {Wrap} */
function styled(entity, children, words) {
  const { type } = entity;
  switch (type) {
    case "text_link":
      return link(entity.url ?? "", children);
    case "url":
      return link(words.includes("://") ? words : `https://${words}`, children);
    case "bot_command":
      return anchor(children, () => sendCommand(words));
    case "text_mention":
      return anchor(children, () => showAccount(entity.user ?? 0));
    case "mention":
    case "email":
      return anchor(children, () => toast(word("dead_link")));
    case "hashtag":
      return make("span", { className: "hashtag" }, ...children);
    case "code":
      return make("code", { onclick: () => copy(words) }, ...children);
    case "spoiler":
      return opening(make("span", { className: "spoiler" }, make("span", {}, ...children)));
    case "expandable_blockquote":
      return opening(make("blockquote", { className: "expandable" }, make("div", {}, ...children), icon("down")));
    case "date_time":
      return dateTime(entity, children);
    default:
      return make(TAGS[type] ?? "span", {}, ...children);
  }
}

/** @param {HTMLElement} element Opens and closes by a click or by Enter, unless that was meant for something in it. */
function opening(element) {
  Object.assign(element, { tabIndex: 0, ariaExpanded: "false" });
  element.onclick = ({ target }) => {
    if (target instanceof Element && target.closest("a, [aria-expanded]") !== element) return;
    element.ariaExpanded = String(element.ariaExpanded === "false");
  };
  element.onkeydown = ({ key, target }) => {
    if (key === "Enter" && target === element) element.click();
  };
  return element;
}

/**
 * With no format the words stay as they were written, and only a click tells the reader's own time.
 * @param {Entity} entity
 * @param {(Node | string)[]} children
 */
function dateTime({ unix_time: seconds = 0, date_time_format: format }, children) {
  const relative = format === "r";
  const shown = format ? [relative ? fromNow(seconds, news.now) : inFormat(seconds, format)] : children;
  const element = make("time", { className: relative ? "moment relative" : "moment" }, ...shown);
  element.dateTime = new Date(seconds * 1000).toISOString();
  element.onclick = () => toast(moment(seconds));
  return element;
}

/** @param {HTMLElement} holder Its «in an hour» follows the game's clock. */
export function refreshMoments(holder) {
  for (const time of holder.querySelectorAll("time"))
    if (time.matches(".relative")) time.textContent = fromNow(Date.parse(time.dateTime) / 1000, news.now);
}

/** @param {number} id */
async function showAccount(id) {
  const name = chatById(id)?.title;
  if (name === undefined) return toast(word("no_such_person"));
  if (await ask(name, [make("p", {}, word("become"))])) goTo(id, id);
}

/**
 * @param {string} address
 * @param {(Node | string)[]} children
 */
function link(address, children) {
  const element = anchor(children, async () => {
    const person = address.includes("?start=") ? await pickFollower() : place.person;
    if (person) await follow(address, person);
  });
  return Object.assign(element, { title: address });
}

/**
 * Has no real address, so that no click can lead to the real Telegram.
 * @param {(Node | string)[]} children
 * @param {() => void} open
 */
function anchor(children, open) {
  const element = make("a", { href: "#" }, ...children);
  element.onclick = (event) => {
    event.preventDefault();
    open();
  };
  return element;
}
