// Opens links and sends commands as a Telegram client does.

import { pickGroup } from "./dialogs.js";
import { act } from "./server.js";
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
  const group = outcome === "pick_group" && (await pickGroup());
  if (group) await act({ act: "follow", person, link, group });
}

/** @param {string} command With its slash. In a group it goes with the bot's name. */
export async function sendCommand(command) {
  const { person, chat } = place;
  const text = chat === person || command.includes("@") ? command : `${command}@${news.bot.username}`;
  await act({ act: "say", person, chat, text });
}
