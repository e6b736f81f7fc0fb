// The styles offered while some of the draft is selected.

import { askAddress } from "./dialogs.js";
import { part } from "./dom.js";
import { field, fill, letters, selection } from "./field.js";

/** @type {Record<string, string>} With Ctrl or ⌘. By the key's place, so that a Russian layout works too. */
const SHORTCUTS = { KeyB: "bold", KeyI: "italic", KeyU: "underline", KeyK: "text_link" };
const toolbar = part("toolbar");
const buttons = [...toolbar.querySelectorAll("button")];

export function wireToolbar() {
  document.addEventListener("selectionchange", draw);
  field.addEventListener("input", draw);
  // A press would take the selection away, and on a phone the keyboard too.
  toolbar.onmousedown = (event) => event.preventDefault();
  for (const button of buttons) button.onclick = () => toggle(button.value);
  field.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey || !(event.code in SHORTCUTS)) return;
    event.preventDefault();
    toggle(SHORTCUTS[event.code]);
  });
}

function draw() {
  const span = selection();
  const chosen = span ? letters().slice(...span) : [];
  toolbar.hidden = chosen.length === 0;
  for (const button of buttons) button.ariaPressed = String(chosen.every(({ marks }) => button.value in marks));
}

/** @param {string} type Is taken off if the whole selection has it. */
async function toggle(type) {
  const span = selection();
  if (!span || span[0] === span[1]) return;
  const all = letters();
  const chosen = all.slice(...span);
  if (chosen.every(({ marks }) => type in marks)) {
    for (const { marks } of chosen) delete marks[type];
  } else {
    const value = type === "text_link" ? await askAddress() : "";
    if (value !== undefined) for (const { marks } of chosen) marks[type] = value;
  }
  fill(all, span);
}
