// Entry point for a tool's page and for its embed.

import { linkParameters, mirrorInAddress } from "./address.js";
import { Calculator } from "./calculator.js";
import { find } from "./dom.js";
import { setUpEmbed } from "./embedded.js";
import { Engine } from "./engine.js";
import { setUpSharing } from "./sharing.js";

const pageCalculator = new Calculator(find(document, "[data-calculator]"), new Engine());

if (document.body.classList.contains("embed")) {
  setUpEmbed(pageCalculator);
} else {
  pageCalculator.open(linkParameters());
  pageCalculator.wake();
  window.addEventListener("hashchange", () => {
    if (pageCalculator.open(linkParameters())) pageCalculator.wake();
  });
  mirrorInAddress(pageCalculator);
  setUpSharing(find(document, "[data-sharing]"), pageCalculator);
}
