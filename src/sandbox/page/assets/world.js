// What the page knows: the chats as the sandbox last told them, whose eyes they are seen with, and what was read.

/**
 * @typedef {object} Entity
 * @property {string} type
 * @property {number} offset
 * @property {number} length
 * @property {string} [url]
 * @property {number} [user]
 * @property {number} [unix_time]
 * @property {string} [date_time_format]
 *
 * @typedef {{text: string, style?: string, callback_data?: string, url?: string, copy_text?: {text: string}}} Button
 * @typedef {{text: string, request_chat: object | null}} TrayButton
 * @typedef {{kind: "photo", file: string, width: number, height: number}
 *   | {kind: "document", file: string, name: string, size: number}
 *   | {kind: "sticker", file: string}} Media
 * @typedef {object} Message
 * @property {number} chat
 * @property {number} id
 * @property {{kind: "bot"} | {kind: "person", id: number}} author
 * @property {number} date
 * @property {string} text
 * @property {Entity[]} entities
 * @property {Button[][]} keyboard
 * @property {Media | null} media
 * @property {{kind: string, subject: number} | null} service
 * @property {number | null} album
 * @property {number | null} reply_to
 * @property {number | null} edited
 * @property {boolean} deleted
 * @property {number} revision
 *
 * @typedef {object} Chat A private chat has its person's id and name.
 * @property {number} id
 * @property {string} title
 * @property {{members: number[]} | null} group
 * @property {number | null} pinned
 * @property {{keyboard: TrayButton[][]} | null} tray The reply keyboard.
 *
 * @typedef {{command: string, description: string}} Command
 * @typedef {object} News
 * @property {number} run
 * @property {number} revision
 * @property {{id: number, username: string, description: string}} bot
 * @property {Chat[]} chats
 * @property {Message[]} messages Only those sent or changed since the revision asked about.
 * @property {{private: Command[], group: Command[]}} menus
 * @property {number[]} awaited
 * @property {number} now
 * @property {number | null} deadline
 *
 * @typedef {object} Place Each tab keeps its own over a reload, and a new tab takes the latest.
 * @property {number} run
 * @property {number} person
 * @property {number} chat
 * @property {Record<string, number>} read The last message read, by person and chat.
 */

/** @type {News} */
export let news;
/** @type {Place} */
export let place = JSON.parse(sessionStorage.getItem("place") ?? localStorage.getItem("place") ?? "{}");
/** @type {Map<number, Map<number, Message>>} */
const histories = new Map();
/** @type {(() => void)[]} */
const watchers = [];

/** @param {() => void} draw Called after every change. */
export function watch(draw) {
  watchers.push(draw);
}

function changed() {
  for (const draw of watchers) draw();
  for (const storage of [sessionStorage, localStorage]) storage.setItem("place", JSON.stringify(place));
}

/** @param {News} fresh */
export function learn(fresh) {
  const justOpened = !news;
  news = fresh;
  if (place.run !== news.run) place = { run: news.run, person: 0, chat: 0, read: {} };
  for (const message of news.messages) {
    const history = histories.get(message.chat) ?? new Map();
    histories.set(message.chat, history.set(message.id, message));
  }
  if (justOpened && !place.person) joinRunningGame();
  changed();
}

/** A browser that has not been here yet, such as a phone's, opens on the question that a game waits on. */
function joinRunningGame() {
  const person = news.awaited[0] ?? people()[0]?.id;
  if (!person) return;
  Object.assign(place, { person, chat: person });
  markRead();
}

/**
 * Shows a chat as this person sees it.
 * @param {number} person
 * @param {number} chat
 */
export function goTo(person, chat) {
  Object.assign(place, { person, chat });
  document.body.classList.remove("listing");
  changed();
}

/** On a phone the list of chats takes the conversation's place. */
export function goToList() {
  document.body.classList.add("listing");
}

export const people = () => news.chats.filter((chat) => !chat.group);
export const groups = () => news.chats.filter((chat) => chat.group).reverse();

/** @param {number} id */
export const chatById = (id) => news.chats.find((chat) => chat.id === id);

/**
 * @param {Chat} chat
 * @param {number} person
 */
export const admits = (chat, person) => chat.group?.members.includes(person) ?? chat.id === person;

/** @param {number} chat */
export const messages = (chat) => [...(histories.get(chat)?.values() ?? [])].filter((message) => !message.deleted);

/**
 * @param {number} chat
 * @param {number | null} id
 */
export const messageById = (chat, id) => messages(chat).find((message) => message.id === id);

/**
 * @param {Message} message
 * @param {number} person
 */
export const isBy = ({ author }, person) => author.kind === "person" && author.id === person;

/** @param {Message} message */
export const canEdit = (message) => isBy(message, place.person) && !message.service;

/**
 * Writing in a chat counts as having read it.
 * @param {number} person
 * @param {number} chat
 */
export function unread(person, chat) {
  const said = messages(chat).filter((message) => !message.service);
  const own = said.findLast((message) => isBy(message, person));
  const last = Math.max(place.read[`${person} ${chat}`] ?? 0, own?.id ?? 0);
  return said.filter((message) => message.id > last);
}

export function markRead() {
  place.read[`${place.person} ${place.chat}`] = messages(place.chat).at(-1)?.id ?? 0;
}
