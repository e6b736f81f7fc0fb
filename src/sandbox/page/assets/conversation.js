// The open chat: its header, and its messages kept in step with the news.

import { editMembers } from "./dialogs.js";
import { avatar, botAvatar, make, part, refill } from "./dom.js";
import { gist } from "./gist.js";
import { drawTray } from "./keyboard.js";
import { drawMessage } from "./message.js";
import { refreshMoments } from "./text.js";
import { day, word } from "./words.js";
import { chatById, goTo, goToList, markRead, messageById, messages, news, people, place, unread } from "./world.js";

/** How far from the end, in pixels, still counts as being at the end. */
const NEAR = 80;
const scroller = part("scroller");
const list = part("messages");

/** @type {Map<number, {revision: number, element: HTMLElement}>} */
const drawn = new Map();
let shown = "";
/** Whether the reader has acted since messages last came, and so wants to see what comes of it. */
let expecting = false;

const isAtEnd = () => scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR;

export function wireConversation() {
  part("back").onclick = () => {
    goToList();
    part("chats").querySelector("button")?.focus();
  };
  part("to-end").onclick = () => scroller.scrollTo({ top: scroller.scrollHeight, behavior: "smooth" });
  scroller.onscroll = () => (part("to-end").hidden = isAtEnd());
  part("composer").addEventListener("submit", () => (expecting = true));
  part("conversation").addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(".keyboard, #tray, #commands, .text a")) expecting = true;
  });
  // When a phone's keyboard or a growing draft takes room, the newest lines stay in sight.
  let height = 0;
  new ResizeObserver(() => {
    if (scroller.clientHeight > 0 && scroller.clientHeight < height)
      scroller.scrollTop += height - scroller.clientHeight;
    height = scroller.clientHeight;
  }).observe(scroller);
}

/** @param {import("./world.js").Chat} chat */
export function drawConversation(chat) {
  const you = word("you-are", { name: chatById(place.person)?.title ?? "" });
  const members = chat.group && word("member-count", { count: chat.group.members.length });
  refill(part("chat-avatar"), [chat.group ? avatar(chat) : botAvatar()]);
  part("chat-title").textContent = chat.group ? chat.title : word("title");
  part("chat-note").textContent = `${members ?? word("bot")} · ${you}`;
  Object.assign(part("members"), { hidden: !chat.group, onclick: () => editMembers(chat) });

  const pinned = messageById(chat.id, chat.pinned);
  part("pinned").hidden = !pinned;
  part("pinned").onclick = () => drawn.get(chat.pinned ?? 0)?.element.scrollIntoView({ block: "start" });
  part("pinned-text").textContent = pinned ? gist(pinned) : "";

  const wasAtEnd = isAtEnd();
  drawWaiting();
  drawTray(chat);
  // Out of sight nothing is read, and nothing can be scrolled.
  if (scroller.checkVisibility()) drawMessages(wasAtEnd);
}

/** Points to the private chats in which the game waits, unless this is one. */
function drawWaiting() {
  const awaited = news.awaited.includes(place.chat) ? [] : people().filter(({ id }) => news.awaited.includes(id));
  const buttons = awaited.map(({ id, title }) =>
    make("button", { value: `${id}`, onclick: () => goToQuestion(id) }, title),
  );
  refill(part("waiting"), buttons.length > 0 ? [make("span", {}, word("waiting-for")), ...buttons] : []);
}

/** @param {number} person Whose newest message, as a rule, is the question. */
function goToQuestion(person) {
  goTo(person, person);
  scroller.scrollTop = scroller.scrollHeight;
}

/** @param {boolean} wasAtEnd */
function drawMessages(wasAtEnd) {
  const opened = shown !== `${place.person} ${place.chat}`;
  if (opened) {
    shown = `${place.person} ${place.chat}`;
    drawn.clear();
    list.replaceChildren();
    const description = place.chat === place.person ? news.bot.description : "";
    list.dataset.empty = `${description}\n\n${word("empty-chat")}`.trim();
  }
  const countBefore = drawn.size;
  const focused = list.querySelector(".keyboard :focus-visible");
  const focusedLabel = focused?.textContent;

  const albums = Map.groupBy(messages(place.chat), ({ id, album }) => (album ? `album ${album}` : id));
  const history = [...albums.values()].map((parts) => ({
    ...parts[0],
    parts,
    revision: Math.max(...parts.map(({ revision }) => revision)),
  }));
  const changed = history.some(({ id, revision }) => drawn.get(id)?.revision !== revision);
  history.forEach((message, index) => {
    const old = drawn.get(message.id);
    if (old?.revision === message.revision) return;
    const element = drawMessage(message.parts);
    drawn.set(message.id, { revision: message.revision, element });
    if (old) return old.element.replaceWith(element);
    const date = day(message.date);
    if (index === 0 || day(history[index - 1].date) !== date) list.append(make("p", { className: "service" }, date));
    list.append(element);
  });
  const present = new Set(history.map(({ id }) => id));
  for (const [id, { element }] of drawn) if (!present.has(id)) element.remove();
  refreshMoments(list);

  const grew = drawn.size > countBefore;
  if (opened || (changed && wasAtEnd) || (grew && expecting)) scrollToNews();
  if (grew) expecting = false;
  if (focused && (grew || !focused.isConnected)) focusKey(grew ? undefined : focusedLabel);
  part("to-end").hidden = isAtEnd();
  markRead();
}

/**
 * Goes to the end, but not past the first unread message: a story is read from its beginning. A picture is taken in
 * at a glance, and must not hide the question that follows it.
 */
function scrollToNews() {
  const [history, fresh] = [messages(place.chat), unread(place.person, place.chat)];
  const before = history[history.indexOf(fresh[0]) - 1];
  const afterPicture = fresh[0]?.media || (before?.media && before.author.kind === "person");
  const first = afterPicture ? fresh.at(-1) : fresh[0];
  const top = first && drawn.get(first.id)?.element.offsetTop;
  scroller.scrollTop = top === undefined ? scroller.scrollHeight : top - NEAR / 2;
}

/**
 * Keeps someone who plays by keyboard on the newest buttons: on the one just pressed, if it is still there.
 * @param {string | null} [label]
 */
function focusKey(label) {
  const keys = [...([...list.querySelectorAll(".keyboard")].at(-1)?.querySelectorAll("button") ?? [])];
  const bare = (/** @type {string | null | undefined} */ text) => text?.replace(/^\P{L}+/u, "");
  (keys.find((key) => bare(key.textContent) === bare(label)) ?? keys[0] ?? scroller).focus({ preventScroll: true });
}
