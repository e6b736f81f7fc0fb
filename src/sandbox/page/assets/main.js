// Wires the page's parts together, and redraws them after every change.

import { drawClock, wireClock } from "./clock.js";
import { wireCommands } from "./commands.js";
import { drawComposer, wireComposer } from "./composer.js";
import { drawConversation, wireConversation } from "./conversation.js";
import { part } from "./dom.js";
import { listen } from "./server.js";
import { drawSidebar, wireSidebar } from "./sidebar.js";
import { wireToolbar } from "./toolbar.js";
import { showWelcome, wireWelcome } from "./welcome.js";
import { labelPage } from "./words.js";
import { admits, chatById, goTo, place, watch } from "./world.js";

function wireTheme() {
  const { style } = document.documentElement;
  style.colorScheme = localStorage.getItem("theme") ?? "";
  part("theme").onclick = () => {
    const dark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = dark ? "light" : "dark";
    localStorage.setItem("theme", style.colorScheme);
  };
}

function draw() {
  const chat = chatById(place.chat);
  if (!chat) return showWelcome(true);
  if (!admits(chat, place.person)) return goTo(place.person, place.person);
  if (part("welcome").hidden) showWelcome(false);
  drawComposer();
  drawConversation(chat);
  drawSidebar();
  drawClock();
}

labelPage();
for (const wire of [wireTheme, wireWelcome, wireSidebar, wireClock, wireConversation]) wire();
for (const wire of [wireComposer, wireCommands, wireToolbar]) wire();
watch(draw);
listen();
