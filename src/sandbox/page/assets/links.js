// Opens links, copies text and sends commands as a Telegram client does.

import { pickGroup } from "./dialogs.js";
import { ask, toast } from "./notices.js";
import { act } from "./server.js";
import { word } from "./words.js";
import { news, place } from "./world.js";

/**
 * A `t.me` link stays inside the sandbox; any other opens in a new tab.
 * @param {string} link
 * @param {number} person
 */
export async function follow(link, person = place.person) {
  if (!link.startsWith("https://t.me/")) {
    if (/^https?:/.test(link)) window.open(link, "_blank", "noreferrer");
    return;
  }
  const { outcome } = await act({ act: "follow", person, link });
  const choice = outcome === "pick_group" && (await pickGroup(true));
  if (choice) await act({ act: "follow", person, link, ...choice });
}

/** @param {string} text Is shown instead where the browser keeps its clipboard closed, as a phone does over plain HTTP. */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(word("copied"));
  } catch {
    await ask(text);
  }
}

/** @param {string} command With its slash. In a group it goes with the bot's name. */
export async function sendCommand(command) {
  const { person, chat } = place;
  const text = chat === person || command.includes("@") ? command : `${command}@${news.bot.username}`;
  await act({ act: "say", person, chat, text });
}
