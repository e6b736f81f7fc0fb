// Where a person writes: a new message, a reply, or a correction of one already sent.

import { encode, fit, preview } from "./attachments.js";
import { showMenu } from "./commands.js";
import { part } from "./dom.js";
import { field, fill, letters, tidy } from "./field.js";
import { gist } from "./gist.js";
import { readMarkdown, toLetters, toWriting, trim } from "./marks.js";
import { toast } from "./notices.js";
import { act } from "./server.js";
import { word } from "./words.js";
import { canEdit, messages, place } from "./world.js";

/**
 * @typedef {import("./world.js").Message} Message
 * @typedef {object} Draft
 * @property {import("./marks.js").Letter[]} letters
 * @property {File[]} files
 * @property {Message} [answered]
 * @property {Message} [edited]
 * @property {Draft} [postponed] What was being written when the editing began.
 */

const form = part("composer", HTMLFormElement);
const picker = part("file", HTMLInputElement);
/** A touch keyboard has no Shift+Enter, so there Enter makes a new line and the button sends. */
const touch = matchMedia("(pointer: coarse)");

/** @type {() => Draft} */
const blank = () => ({ letters: [], files: [] });
/** @type {Map<string, Draft>} What was left unsent, by person and chat. */
const drafts = new Map();
let shown = "";
let draft = blank();
/** @type {() => Draft} */
const current = () => ({ ...draft, letters: letters() });

export function wireComposer() {
  form.onsubmit = (event) => {
    event.preventDefault();
    send();
  };
  form.onkeydown = ({ key }) => {
    if (key === "Escape") cancel();
  };
  field.onkeydown = press;
  field.oninput = tidy;
  field.onpaste = ({ clipboardData }) => attach([...(clipboardData?.files ?? [])]);
  part("cancel").onclick = cancel;
  part("attach").onclick = () => picker.click();
  picker.onchange = () => {
    attach([...(picker.files ?? [])]);
    picker.value = "";
  };
}

export function drawComposer() {
  const wanted = `${place.person} ${place.chat}`;
  if (shown === wanted) return;
  drafts.set(shown, current());
  shown = wanted;
  show(drafts.get(shown) ?? blank());
}

/** @param {Message} answered */
export function replyTo(answered) {
  show({ ...(draft.postponed ?? current()), answered }, true);
}

/** @param {Message} edited */
export function edit(edited) {
  show({ letters: toLetters(edited), files: [], edited, postponed: draft.postponed ?? current() }, true);
}

function cancel() {
  show(draft.postponed ?? { ...current(), answered: undefined }, true);
}

/** @param {File[]} added */
function attach(added) {
  const files = [...draft.files, ...added];
  if (added.length > 0 && !draft.edited && fit(files)) show({ ...current(), files }, true);
}

/**
 * @param {Draft} next
 * @param {boolean} focused
 */
function show(next, focused = false) {
  draft = next;
  const { files, answered, edited, letters: content } = next;
  const subject = edited ?? answered;
  part("subject").hidden = !subject;
  part("subject-kind").textContent = word(edited ? "editing" : "replying");
  part("subject-text").textContent = subject ? gist(subject) : "";
  part("attach").hidden = Boolean(edited);
  const drop = (/** @type {number} */ index) => show({ ...current(), files: files.toSpliced(index, 1) }, true);
  part("attached").replaceChildren(...files.map((file, index) => preview(file, () => drop(index))));
  field.ariaPlaceholder = word(files.length > 0 || edited?.media ? "caption" : "message");
  fill(content, focused ? [content.length, content.length] : undefined);
  showMenu(false);
}

/** @param {KeyboardEvent} event */
function press(event) {
  if (event.isComposing) return;
  if (event.key === "Enter" && !event.shiftKey && !touch.matches) {
    event.preventDefault();
    form.requestSubmit();
  }
  const last = event.key === "ArrowUp" && !field.textContent && messages(place.chat).findLast(canEdit);
  if (last && !draft.edited) {
    event.preventDefault();
    edit(last);
  }
}

async function send() {
  const [sent, from, { person, chat }] = [current(), shown, place];
  const writing = toWriting(trim(readMarkdown(sent.letters)));
  if (!writing.text && sent.files.length === 0 && !sent.edited) return;
  show(sent.postponed ?? blank(), true);

  const files = await Promise.all(sent.files.map(encode)).catch(() => toast(word("unreadable_file")));
  if (files) {
    const { outcome } = await (sent.edited
      ? act({ act: "edit", person, chat, message: sent.edited.id, ...writing })
      : act({ act: "say", person, chat, reply_to: sent.answered?.id, files, ...writing }));
    if (outcome !== "failed") return;
  }
  // What did not go comes back, together with whatever was written meanwhile.
  const since = shown === from ? current() : (drafts.get(from) ?? blank());
  const back = sent.edited
    ? { ...sent, postponed: since }
    : { ...sent, letters: [...sent.letters, ...since.letters], files: [...sent.files, ...since.files] };
  if (shown === from) show(back, true);
  else drafts.set(from, back);
}
