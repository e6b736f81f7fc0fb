// Where a person writes: the draft, the command menu, a reply, an attached file.

import { make, part, refill } from "./dom.js";
import { sendCommand } from "./links.js";
import { gist } from "./message.js";
import { toast } from "./notices.js";
import { act } from "./server.js";
import { word } from "./words.js";
import { news, place } from "./world.js";

const LARGEST_FILE = 25 * 1024 * 1024;
const form = part("composer", HTMLFormElement);
const draft = part("draft", HTMLTextAreaElement);
const picker = part("file", HTMLInputElement);
const menu = part("commands");

/** @type {Map<string, string>} What was left unsent, by person and chat. */
const drafts = new Map();
let shown = "";
/** @type {number | undefined} */
let answered;

export function wireComposer() {
  draft.placeholder = word("message");
  form.onsubmit = (event) => {
    event.preventDefault();
    if (draft.value.trim()) send();
  };
  draft.oninput = () => showMenu(/^\/\w*$/.test(draft.value));
  draft.onpaste = ({ clipboardData }) => attach(clipboardData?.files[0]);
  draft.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  };
  form.onkeydown = steer;
  part("open-commands").onclick = () => {
    showMenu(Boolean(menu.hidden));
    menu.querySelector("button")?.focus();
  };
  part("stream").onpointerdown = () => showMenu(false);
  part("drop-reply").onclick = () => replyTo(undefined);
  part("attach").onclick = () => picker.click();
  picker.onchange = () => attach(picker.files?.[0]).then(() => (picker.value = ""));
}

export function drawComposer() {
  const wanted = `${place.person} ${place.chat}`;
  if (shown === wanted) return;
  drafts.set(shown, draft.value);
  shown = wanted;
  draft.value = drafts.get(shown) ?? "";
  replyTo(undefined);
  showMenu(false);
}

/** @param {import("./world.js").Message | undefined} message */
export function replyTo(message) {
  answered = message?.id;
  part("replying").hidden = !message;
  part("replying-text").textContent = message ? gist(message) : "";
  if (message) draft.focus();
}

/** @param {{name: string, base64: string}} [file] */
async function send(file) {
  const [text, reply_to, from] = [draft.value, answered, shown];
  draft.value = "";
  replyTo(undefined);
  showMenu(false);
  const { outcome } = await act({ act: "say", person: place.person, chat: place.chat, text, reply_to, file });
  if (outcome !== "failed") return;
  if (shown === from) draft.value = text + draft.value;
  else drafts.set(from, text);
}

/** @param {File | undefined} file Goes at once, with the draft as its caption. */
async function attach(file) {
  if (!file) return;
  if (file.size > LARGEST_FILE) return toast(word("large_file"));
  const reader = new FileReader();
  reader.readAsDataURL(file);
  await new Promise((resume) => (reader.onloadend = resume));
  if (typeof reader.result !== "string") return toast(word("unreadable_file"));
  await send({ name: file.name, base64: reader.result.split(",")[1] ?? "" });
}

/** @param {boolean} open */
function showMenu(open) {
  const begun = draft.value.startsWith("/") ? draft.value.slice(1).toLowerCase() : "";
  const all = open ? news.menus[place.chat < 0 ? "group" : "private"] : [];
  const lines = all.filter(({ command }) => command.startsWith(begun)).map(menuLine);
  refill(menu, lines);
  menu.hidden = lines.length === 0;
  part("open-commands").ariaExpanded = String(!menu.hidden);
}

/** @param {import("./world.js").Command} line */
function menuLine({ command, description }) {
  const button = make("button", { type: "button" }, make("b", {}, `/${command}`), make("span", {}, description));
  button.onclick = () => {
    if (draft.value.startsWith("/")) draft.value = "";
    showMenu(false);
    draft.focus();
    sendCommand(`/${command}`);
  };
  return button;
}

/**
 * Arrows walk the menu; Escape closes it, and drops the reply.
 * @param {KeyboardEvent} event
 */
function steer(event) {
  if (event.key === "Escape") {
    showMenu(false);
    replyTo(undefined);
    draft.focus();
  }
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || menu.hidden) return;
  event.preventDefault();
  const ring = [draft, ...menu.querySelectorAll("button")];
  ring.at((ring.findIndex((element) => element === event.target) + step) % ring.length)?.focus();
}
