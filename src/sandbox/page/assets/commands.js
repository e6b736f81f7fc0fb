// The bot's command menu, above the draft.

import { make, part, refill } from "./dom.js";
import { field, fill } from "./field.js";
import { sendCommand } from "./links.js";
import { news, place } from "./world.js";

const menu = part("commands");
const typed = () => field.textContent ?? "";

export function wireCommands() {
  field.addEventListener("input", () => showMenu(/^\/\w*$/.test(typed())));
  part("composer").addEventListener("keydown", walk);
  part("open-commands").onclick = () => {
    showMenu(Boolean(menu.hidden));
    menu.querySelector("button")?.focus();
  };
  part("stream").onpointerdown = () => showMenu(false);
}

/** @param {boolean} open */
export function showMenu(open) {
  const begun = typed().startsWith("/") ? typed().slice(1).toLowerCase() : "";
  const all = open ? news.menus[place.chat < 0 ? "group" : "private"] : [];
  const lines = all.filter(({ command }) => command.startsWith(begun)).map(line);
  refill(menu, lines);
  menu.hidden = lines.length === 0;
  part("open-commands").ariaExpanded = String(!menu.hidden);
}

/** @param {import("./world.js").Command} command */
function line({ command, description }) {
  const button = make("button", { type: "button" }, make("b", {}, `/${command}`), make("span", {}, description));
  button.onclick = () => {
    if (typed().startsWith("/")) fill([]);
    showMenu(false);
    field.focus();
    sendCommand(`/${command}`);
  };
  return button;
}

/** @param {KeyboardEvent} event */
function walk(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || menu.hidden) return;
  event.preventDefault();
  const ring = [field, ...menu.querySelectorAll("button")];
  ring.at((ring.findIndex((element) => element === event.target) + step) % ring.length)?.focus();
}
