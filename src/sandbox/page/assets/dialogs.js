// Questions about people, groups and links.

import { make } from "./dom.js";
import { ask } from "./notices.js";
import { act } from "./server.js";
import { word } from "./words.js";
import { admits, groups, people, place } from "./world.js";

const LONGEST_NAME = 64;

/**
 * @param {string} label
 * @param {string} value
 */
function nameField(label, value = "") {
  const input = make("input", { name: "name", value, required: true, maxLength: LONGEST_NAME, autocomplete: "off" });
  return make("label", { className: "field" }, word(label), input);
}

/**
 * @param {"checkbox" | "radio"} type
 * @param {{id: number, title: string}} chat
 * @param {boolean} checked
 */
function option(type, { id, title }, checked) {
  return make("label", { className: "option" }, make("input", { type, name: "id", value: String(id), checked }), title);
}

export async function addPerson() {
  const form = await ask(word("add-person"), [nameField("person-name")]);
  if (form) await act({ act: "sign_up", name: String(form.get("name")) });
}

export async function addGroup() {
  const { person } = place;
  const others = people().filter(({ id }) => id !== person);
  const options = others.map((other) => option("checkbox", other, true));
  const form = await ask(word("add-group"), [nameField("group-title"), ...options]);
  if (!form) return;
  const founded = await act({ act: "found_group", person, title: String(form.get("name")), with_bot: true });
  if (founded.outcome !== "open") return;
  await act({ act: "set_members", chat: founded.chat, members: [person, ...form.getAll("id").map(Number)] });
}

/** @param {import("./world.js").Chat} chat */
export async function editMembers(chat) {
  const options = people().map((person) => option("checkbox", person, admits(chat, person.id)));
  const form = await ask(word("members"), options);
  if (form) await act({ act: "set_members", chat: chat.id, members: form.getAll("id").map(Number) });
}

/**
 * One of the person's groups, or a new one.
 * @param {boolean} byLink An iPhone follows such a link in its own way, which can be tried.
 * @returns {Promise<{group: number, ios: boolean} | undefined>}
 */
export async function pickGroup(byLink) {
  const { person } = place;
  const own = groups().filter((group) => admits(group, person));
  const ios = make("label", { className: "option" }, make("input", { type: "checkbox", name: "ios" }), word("ios"));
  const form = await ask(word("pick-group"), [
    ...own.map((group) => option("radio", group, false)),
    option("radio", { id: 0, title: word("new-group") }, true),
    nameField("group-title", word("new-group-title")),
    ...(byLink ? [ios] : []),
  ]);
  if (!form) return undefined;
  if (Number(form.get("id"))) return { group: Number(form.get("id")), ios: form.has("ios") };
  const founded = await act({ act: "found_group", person, title: String(form.get("name")), with_bot: false });
  return founded.outcome === "open" ? { group: founded.chat, ios: form.has("ios") } : undefined;
}

/** @returns {Promise<string | undefined>} A web address, which may be typed without its `https://`. */
export async function askAddress() {
  const input = make("input", { name: "address", required: true, inputMode: "url", autocomplete: "off" });
  const address = () => URL.parse(input.value.trim().replace(/^(?!\w+:\/\/)/, "https://"));
  input.oninput = () => input.setCustomValidity(/^https?:\/\/[^/%]+\./.test(`${address()}`) ? "" : word("bad-address"));
  const form = await ask(word("text_link"), [make("label", { className: "field" }, word("address"), input)]);
  return form && address()?.href;
}

/**
 * A link is made to be sent to somebody, and here nothing carries it from one person to another.
 * @returns {Promise<number | undefined>}
 */
export async function pickFollower() {
  if (people().length === 1) return place.person;
  const options = people().map((person) => option("radio", person, person.id === place.person));
  const form = await ask(word("pick-follower"), options);
  return form && Number(form.get("id"));
}
