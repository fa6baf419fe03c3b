// A calculator's form, as raw strings in and out. Python does all of the reading.
//
// A field may have an editor: a second view of its text, drawn by Python. The editor's own script
// only ever writes text, through `writeFromEditor`. Its `data-text` is the text that it shows.

import { find, findAll, replaceContent } from "./dom.js";
import { readRows, writeRows } from "./rows.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */

export class Form {
  /** @param {HTMLFormElement} element */
  constructor(element) {
    this.element = element;
    /** @type {HTMLElement[]} */
    this.fields = findAll(element, "[data-field]");
    for (const { field, editor } of this.#editors()) {
      editor.dataset.text = field.dataset.default;
      editor.addEventListener("editor-write", (event) => {
        const control = /** @type {Control} */ (this.#control(this.#nameOf(field)));
        control.value = /** @type {CustomEvent<string>} */ (event).detail;
        editor.dataset.text = control.value;
        control.dispatchEvent(new Event("input", { bubbles: true }));
      });
    }
    element.addEventListener("input", () => this.#lockStaleEditors());
    this.#lockStaleEditors();
  }

  /** @param {string} name */
  #control(name) {
    return /** @type {Control | null} */ (this.element.elements.namedItem(name));
  }

  /** @param {HTMLElement} field */
  #nameOf = (field) => field.dataset.field ?? "";

  /** The text of every field that the chosen mode uses. @returns {Inputs} */
  read() {
    const used = this.fields.filter((field) => !field.hidden);
    return Object.fromEntries(used.map((field) => [this.#nameOf(field), this.#typedIn(field)]));
  }

  /** @param {HTMLElement} field */
  #typedIn(field) {
    if (takesFiles(field)) return field.dataset.paths ?? "";
    return hasRows(field) ? readRows(field) : (this.#control(this.#nameOf(field))?.value ?? "");
  }

  /** @param {Inputs} inputs */
  write(inputs) {
    for (const field of this.fields) {
      const typed = inputs[this.#nameOf(field)];
      const control = this.#control(this.#nameOf(field));
      if (typed === undefined || !control || takesFiles(field)) continue;
      const text = [typed].flat().join("\n");
      if (text && text !== field.dataset.default) this.#unfold(field);
      if (hasRows(field)) {
        writeRows(field, text.split("\n"));
        continue;
      }
      // A switch has no blank position.
      control.value =
        control instanceof RadioNodeList ? text || (field.dataset.default ?? "") : text;
      if (control instanceof HTMLSelectElement && control.selectedIndex < 0) {
        // Passed on as it is, so that Python can say what is wrong with it.
        control.append(new Option(text, text, false, true));
      }
    }
    this.showMode();
    this.#lockStaleEditors();
  }

  /** The input as link parameters. A blank that means "none" needs no mention. */
  toParameters() {
    const inputs = this.read();
    const worthSaying = this.fields
      .filter((field) => this.#nameOf(field) in inputs && !("private" in field.dataset))
      .filter((field) => inputs[this.#nameOf(field)] || "required" in field.dataset);
    const pairs = (/** @type {string} */ name) => [inputs[name]].flat().map((text) => [name, text]);
    return new URLSearchParams(worthSaying.map(this.#nameOf).flatMap(pairs));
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
      const given = parameters.getAll(this.#nameOf(field));
      inputs[this.#nameOf(field)] = !given.length ? fallback : hasRows(field) ? given : given[0];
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
      (field) => field.hidden || [this.#typedIn(field)].flat().join("\n") === field.dataset.default,
    );
  }

  showMode() {
    const mode = this.#control("mode")?.value ?? "";
    for (const part of findAll(this.element, "[data-modes]")) part.hidden = !usedIn(part, mode);
  }

  /**
   * @param {Record<string, string>} errors
   * @param {Record<string, number | null>} rows Which row is at fault, in a repeated field.
   */
  showErrors(errors, rows = {}) {
    for (const field of this.fields) {
      const name = this.#nameOf(field);
      const message = errors[name] ?? "";
      find(field, ".error").textContent = message;
      for (const [row, control] of findAll(field, "[name]").entries()) {
        if (message && (rows[name] ?? row) === row) control.setAttribute("aria-invalid", "true");
        else control.removeAttribute("aria-invalid");
      }
      if (message) this.#unfold(field);
    }
  }

  /** @param {Record<string, string>} drawings Python's HTML for the current text, by field. */
  showEditors(drawings) {
    for (const { field, editor, text } of this.#editors()) {
      const html = drawings[this.#nameOf(field)];
      // An editor that wrote the text itself is up to date, and may be in use.
      if (!html || editor.dataset.text === text) continue;
      replaceContent(editor, html);
      editor.dataset.text = text;
    }
    this.#lockStaleEditors();
  }

  /** An editor that shows older text would write over the newer. */
  #lockStaleEditors() {
    for (const { editor, text } of this.#editors()) editor.inert = editor.dataset.text !== text;
  }

  /** @returns {{field: HTMLElement, editor: HTMLElement, text: string}[]} */
  #editors() {
    return findAll(this.element, "[data-editor]").map((editor) => {
      const field = editor.closest("[data-field]");
      return { field, editor, text: this.#control(this.#nameOf(field))?.value ?? "" };
    });
  }

  /** @param {HTMLElement} field */
  #unfold(field) {
    field.closest("details")?.setAttribute("open", "");
  }
}

/**
 * Sets a field's text as if it had been typed.
 * @param {Element} part Any part of the field's editor.
 * @param {string} text
 */
export function writeFromEditor(part, text) {
  part.dispatchEvent(new CustomEvent("editor-write", { bubbles: true, detail: text }));
}

/** @param {HTMLElement} field */
export function takesFiles(field) {
  return "paths" in field.dataset;
}

/** @param {HTMLElement} field */
function hasRows(field) {
  return "most" in field.dataset;
}

/**
 * @param {HTMLElement} part
 * @param {string} mode
 */
function usedIn(part, mode) {
  return part.dataset.modes?.split(" ").includes(mode) ?? true;
}
