// The people one can be, and their chats.

import { addGroup, addPerson, editMembers } from "./dialogs.js";
import { avatar, botAvatar, make, part, refill } from "./dom.js";
import { gist } from "./gist.js";
import { word } from "./words.js";
import { admits, chatById, goTo, groups, messages, news, people, place, unread } from "./world.js";

/** @typedef {import("./world.js").Chat} Chat */

export function wireSidebar() {
  part("add-person").onclick = addPerson;
  part("add-group").onclick = addGroup;
}

export function drawSidebar() {
  refill(part("people"), people().map(personButton));
  refill(part("chats"), [...people().filter(({ id }) => id === place.person), ...groups()].map(chatButton));
  part("legend").hidden = news.awaited.length === 0;
}

/** @param {number} count */
function badge(count) {
  return count > 0 && make("span", { className: "badge", ariaLabel: word("unread", { count }) }, String(count));
}

/** @param {Chat} person */
function personButton(person) {
  const { id, title } = person;
  const awaited = news.awaited.includes(id);
  return make(
    "button",
    { value: String(id), title, ariaPressed: String(id === place.person), onclick: () => goTo(id, id) },
    avatar(person),
    make("span", { className: "name" }, title),
    awaited && make("span", { className: "awaited", role: "img", ariaLabel: word("awaited") }),
    badge(unread(id, id).length),
  );
}

/** @param {Chat} chat */
function chatButton(chat) {
  const inside = admits(chat, place.person);
  const member = chatById(chat.group?.members[0] ?? 0);
  const last = messages(chat.id).at(-1);
  const line = inside ? last && gist(last) : member && word("look-as", { name: member.title });
  const button = make(
    "button",
    { value: String(chat.id), className: inside ? "" : "foreign", ariaCurrent: String(chat.id === place.chat) },
    chat.group ? avatar(chat) : botAvatar(),
    make("span", {}, make("strong", {}, chat.group ? chat.title : word("title")), make("small", {}, line)),
    inside && badge(unread(place.person, chat.id).length),
  );
  button.onclick = () => enter(chat.id);
  return button;
}

/** @param {number} id A group that the person is not in opens as its first member sees it. */
function enter(id) {
  const chat = chatById(id);
  if (!chat) return;
  const reader = admits(chat, place.person) ? place.person : chat.group?.members[0];
  if (reader) goTo(reader, id);
  else editMembers(chat);
}
