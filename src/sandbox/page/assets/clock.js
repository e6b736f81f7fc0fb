// The game's clock, and the button that moves it.

import { part } from "./dom.js";
import { toast } from "./notices.js";
import { act } from "./server.js";
import { moment, word } from "./words.js";
import { news } from "./world.js";

const button = part("jump", HTMLButtonElement);

export function wireClock() {
  button.onclick = async () => {
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    const result = await act({ act: "jump" });
    button.ariaBusy = null;
    if (result.outcome === "jumped") toast(word("jumped", { time: moment(result.now) }));
  };
}

export function drawClock() {
  part("now").textContent = moment(news.now);
  part("deadline").textContent = news.deadline ? word("jump-to", { time: moment(news.deadline) }) : word("no-deadline");
  button.disabled = !news.deadline;
}
