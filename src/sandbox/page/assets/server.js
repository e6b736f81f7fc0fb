// The page's two calls to the sandbox: wait for news, and act.

import { part } from "./dom.js";
import { toast } from "./notices.js";
import { word } from "./words.js";
import { goTo, learn, news } from "./world.js";

/**
 * @typedef {import("./world.js").Entity} Entity
 * @typedef {{name: string, base64: string}} Upload
 * @typedef {{act: "set_up", scenario: string}
 *   | {act: "sign_up", name: string}
 *   | {act: "say", person: number, chat: number, text: string, entities?: Entity[], reply_to?: number, files?: Upload[]}
 *   | {act: "edit", person: number, chat: number, message: number, text: string, entities: Entity[]}
 *   | {act: "share_chat", person: number, group: number}
 *   | {act: "tap", person: number, chat: number, message: number, data: string}
 *   | {act: "follow", person: number, link: string, group?: number, ios?: boolean}
 *   | {act: "found_group", person: number, title: string, with_bot: boolean}
 *   | {act: "set_members", chat: number, members: number[]}
 *   | {act: "jump"}} Act
 * @typedef {{outcome: "done" | "pick_group"}
 *   | {outcome: "open", person: number, chat: number}
 *   | {outcome: "answered", text: string, alert: boolean, url: string | null}
 *   | {outcome: "jumped", now: number}
 *   | {outcome: "failed", reason: string}} Outcome
 */

const RETRY_MS = 2000;

/**
 * Shows a failure, and goes where the outcome leads.
 * @param {Act} request
 * @returns {Promise<Outcome>}
 */
export async function act(request) {
  const headers = { "content-type": "application/json" };
  /** @type {Outcome} */
  const result = await fetch("/act", { method: "POST", headers, body: JSON.stringify(request) })
    .then((response) => response.json())
    .catch(() => ({ outcome: "failed", reason: "offline" }));
  if (result.outcome === "failed") toast(word(result.reason));
  if (result.outcome === "open") {
    await hear(false);
    goTo(result.person, result.chat);
  }
  return result;
}

/** @param {boolean} wait Whether to wait for a change, or take things as they stand. */
async function hear(wait) {
  const seen = wait && news ? `?run=${news.run}&revision=${news.revision}` : "";
  /** @type {import("./world.js").News | undefined} */
  const fresh = await fetch(`/news${seen}`)
    .then((response) => response.json())
    .catch(() => undefined);
  part("offline").hidden = Boolean(fresh);
  if (!fresh) await new Promise((resume) => setTimeout(resume, RETRY_MS));
  else if (news && fresh.run !== news.run) location.reload();
  else if (!news || fresh.revision >= news.revision) learn(fresh);
}

export async function listen() {
  for (;;) await hear(true);
}
