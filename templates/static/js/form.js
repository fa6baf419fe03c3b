// A calculator's form, as raw strings in and out. Python does all of the reading.

import { find, findAll, replaceContent } from "./dom.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */

export class Form {
  /** @param {HTMLFormElement} element */
  constructor(element) {
    this.element = element;
    /** @type {HTMLElement[]} */
    this.fields = findAll(element, "[data-field]");
  }

  /** @param {string} name */
  #control(name) {
    return /** @type {Control | null} */ (this.element.elements.namedItem(name));
  }

  /** @param {HTMLElement} field */
  #nameOf = (field) => field.dataset.field ?? "";

  /** The text of every field that the chosen mode uses. @returns {Inputs} */
  read() {
    const names = this.fields.filter((field) => !field.hidden).map(this.#nameOf);
    return Object.fromEntries(names.map((name) => [name, this.#control(name)?.value ?? ""]));
  }

  /** @param {Inputs} inputs */
  write(inputs) {
    for (const field of this.fields) {
      const text = inputs[this.#nameOf(field)];
      const control = this.#control(this.#nameOf(field));
      if (text === undefined || !control) continue;
      control.value = text;
      if (control instanceof HTMLSelectElement && control.selectedIndex < 0) {
        // Passed on as it is, so that Python can say what is wrong with it.
        control.append(new Option(text, text, false, true));
      }
      if (text && text !== field.dataset.default) this.#unfold(field);
    }
    this.showMode();
  }

  /** The input as link parameters. A blank that means "none" needs no mention. */
  toParameters() {
    const inputs = this.read();
    const worthSaying = this.fields
      .filter((field) => this.#nameOf(field) in inputs)
      .filter((field) => inputs[this.#nameOf(field)] || "required" in field.dataset);
    return new URLSearchParams(worthSaying.map(this.#nameOf).map((name) => [name, inputs[name]]));
  }

  /**
   * Fills the form from a link. What the link leaves out goes blank, unless it is required.
   * @param {URLSearchParams} parameters
   * @returns {boolean} Whether the link had any input for this form.
   */
  fromParameters(parameters) {
    const named = this.fields.filter((field) => parameters.has(this.#nameOf(field)));
    if (!named.length) return false;
    /** @type {Inputs} */
    const inputs = {};
    for (const field of this.fields) {
      const fallback = "required" in field.dataset ? (field.dataset.default ?? "") : "";
      inputs[this.#nameOf(field)] = parameters.get(this.#nameOf(field)) ?? fallback;
    }
    const modes = findAll(this.element, "[name=mode]").map((choice) => choice.value);
    const implied = modes.find((mode) => named.every((field) => usedIn(field, mode)));
    const asked = parameters.get("mode")?.toLowerCase();
    this.write({ ...inputs, mode: modes.includes(asked) ? asked : (implied ?? modes[0]) });
    return true;
  }

  /** Whether the form still holds the example that the page was built with. */
  isExample() {
    return this.fields.every(
      (field) =>
        field.hidden || this.#control(this.#nameOf(field))?.value === field.dataset.default,
    );
  }

  showMode() {
    const mode = this.#control("mode")?.value ?? "";
    for (const part of findAll(this.element, "[data-modes]")) part.hidden = !usedIn(part, mode);
  }

  /** @param {Record<string, string>} errors */
  showErrors(errors) {
    for (const field of this.fields) {
      const name = this.#nameOf(field);
      const message = errors[name] ?? "";
      find(field, ".error").textContent = message;
      for (const control of findAll(field, "[name]")) {
        if (message) control.setAttribute("aria-invalid", "true");
        else control.removeAttribute("aria-invalid");
      }
      if (message) this.#unfold(field);
    }
  }

  /** @param {Record<string, string>} editors */
  showEditors(editors) {
    for (const field of this.fields) {
      const html = editors[this.#nameOf(field)];
      const editor = /** @type {HTMLElement | null} */ (field.querySelector("[data-editor]"));
      // An editor that wrote the text itself is up to date, and may be in use.
      if (html !== undefined && editor && !("ahead" in editor.dataset))
        replaceContent(editor, html);
    }
  }

  /** @param {HTMLElement} field */
  #unfold(field) {
    field.closest("details")?.setAttribute("open", "");
  }
}

/**
 * @param {HTMLElement} part
 * @param {string} mode
 */
function usedIn(part, mode) {
  return part.dataset.modes?.split(" ").includes(mode) ?? true;
}
