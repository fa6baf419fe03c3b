// One row a player. calc/calculators/deal/roster.py draws the rows and reads the text they make.

import { find, findAll, on } from "./dom.js";
import { writeFromEditor } from "./form.js";

/** @param {HTMLFormElement} form */
export function setUpRosters(form) {
  on(form, "input", "[data-roster]", writeRoster);
  on(form, "click", "[data-roster] [data-add]", (button) => addRow(rosterOf(button)));
  on(form, "click", "[data-roster] [data-remove]", (button) => removeRow(button.closest("li")));
  on(form, "keydown", "[data-roster] input", (box, event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const stops = findAll(rosterOf(box), "input, [data-add]");
    stops[stops.indexOf(box) + 1].focus();
  });
  // Someone may have typed before this script arrived.
  for (const roster of findAll(form, "[data-editor]:not([inert]) [data-roster]")) {
    if (findAll(roster, "input").some((box) => box.value !== box.defaultValue)) writeRoster(roster);
  }
}

/** @param {Element} part */
function rosterOf(part) {
  return /** @type {HTMLElement} */ (part.closest("[data-roster]"));
}

/** @param {HTMLElement} roster */
function writeRoster(roster) {
  const lines = findAll(roster, "li").map((row) =>
    findAll(row, "input")
      .map((box) => box.value.replaceAll("\t", " "))
      .join("\t"),
  );
  writeFromEditor(roster, [roster.dataset.roster, ...lines].join("\n"));
}

/** @param {HTMLElement} roster */
function addRow(roster) {
  const row = find(roster, "template").content.firstElementChild.cloneNode(true);
  find(roster, "ol").append(row);
  renumberRows(roster);
  find(row, "input").focus();
  writeRoster(roster);
}

/** @param {HTMLElement} row */
function removeRow(row) {
  const roster = rosterOf(row);
  row.remove();
  renumberRows(roster);
  // Not a text box, which would raise a phone's keyboard.
  find(roster, "[data-add]").focus({ preventScroll: true });
  writeRoster(roster);
}

/** @param {HTMLElement} roster */
function renumberRows(roster) {
  findAll(roster, "li").forEach((row, index) => {
    for (const part of findAll(row, "[data-label]")) {
      part.setAttribute("aria-label", `${part.dataset.label} ${index + 1}`);
    }
    find(row, "input").placeholder = `Seat ${index + 1}`;
  });
}
