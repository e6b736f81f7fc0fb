// The first screen, with its ready games.

import { part } from "./dom.js";
import { act } from "./server.js";
import { word } from "./words.js";
import { goTo, people, place } from "./world.js";

const scenarios = part("scenarios", HTMLFieldSetElement);

export function wireWelcome() {
  for (const button of scenarios.querySelectorAll("button")) button.onclick = () => setUp(button.value);
  part("another-game").onclick = () => {
    showWelcome(true);
    scenarios.querySelector("button")?.focus();
  };
  part("leave-welcome").onclick = leave;
}

/** @param {boolean} shown */
export function showWelcome(shown) {
  part("welcome").hidden = !shown;
  part("messenger").hidden = shown;
  part("leave-welcome").hidden = scenarios.disabled || people().length === 0;
}

/** @param {string} scenario */
async function setUp(scenario) {
  scenarios.disabled = true;
  part("setting-up").textContent = word("setting-up");
  const { outcome } = await act({ act: "set_up", scenario });
  scenarios.disabled = false;
  part("setting-up").textContent = "";
  if (outcome === "open") leave();
  else showWelcome(true);
}

function leave() {
  const person = place.person || people()[0].id;
  showWelcome(false);
  goTo(person, place.chat || person);
  part("scroller").focus();
}
