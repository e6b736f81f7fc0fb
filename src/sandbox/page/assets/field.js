// The field in which a message is written, with its styles shown as they will be sent.

import { make, part } from "./dom.js";
import { toWriting } from "./marks.js";
import { nest } from "./text.js";

/**
 * @typedef {import("./marks.js").Letter} Letter
 * @typedef {[from: number, to: number]} Span
 */

export const field = part("draft");

/**
 * @param {Node} node
 * @param {import("./marks.js").Marks} outer
 * @returns {Letter[]}
 */
export function letters(node = field, outer = {}) {
  if (node instanceof Text) return node.data.split("").map((unit) => ({ unit, marks: { ...outer } }));
  if (node instanceof HTMLBRElement) return [{ unit: "\n", marks: { ...outer } }];
  const { mark, url = "" } = node instanceof HTMLElement ? node.dataset : {};
  return [...node.childNodes].flatMap((child) => letters(child, mark ? { ...outer, [mark]: url } : outer));
}

/**
 * @param {Letter[]} content
 * @param {Span} [selected] Also takes the focus.
 */
export function fill(content, selected) {
  const { text, entities } = toWriting(content);
  const nodes = nest(text, entities, ({ type, url = "" }, children) => {
    const element = make("span", {}, ...children);
    Object.assign(element.dataset, { mark: type, url });
    return element;
  });
  field.replaceChildren(...nodes);
  if (!selected) return;
  field.focus();
  getSelection()?.setBaseAndExtent(...point(selected[0]), ...point(selected[1]));
}

/**
 * Where text was erased, a browser leaves a line break, or a look of its own making that would not be sent.
 * @param {Event} event
 */
export function tidy(event) {
  if (!(event instanceof InputEvent) || event.isComposing) return;
  if (event.inputType.startsWith("delete") && /^\n?$/.test(field.textContent ?? "")) fill([]);
  else if (field.querySelector(":not([data-mark], br)")) fill(letters(), selection());
}

/** @returns {Span | undefined} Nothing, unless the caret or the selection is in the field. */
export function selection() {
  const chosen = getSelection();
  const range = chosen?.rangeCount ? chosen.getRangeAt(0) : undefined;
  if (!range || !field.contains(range.commonAncestorContainer)) return undefined;
  const before = new Range();
  before.setStart(field, 0);
  before.setEnd(range.startContainer, range.startOffset);
  const from = letters(before.cloneContents()).length;
  return [from, from + letters(range.cloneContents()).length];
}

/**
 * @param {number} offset
 * @returns {[Node, number]}
 */
function point(offset) {
  const walker = document.createTreeWalker(field, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node instanceof Text; node = walker.nextNode()) {
    if (offset <= node.length) return [node, offset];
    offset -= node.length;
  }
  return [field, field.childNodes.length];
}
