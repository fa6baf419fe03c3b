// The card picker and the range grid. They only report presses: Python turns those into the field's
// text, and says which buttons the text stands for.

import { find, findAll, on } from "./dom.js";

const PICKER_COLUMNS = 13;
/** @type {Record<string, number>} */
const ARROW_STEPS = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -PICKER_COLUMNS,
  ArrowDown: PICKER_COLUMNS,
};

export class Picker {
  /** @type {{button: HTMLElement, box: HTMLInputElement, panel: HTMLElement} | null} */
  #open = null;
  /** Presses that the text does not show yet. @type {Map<string, boolean>} */
  #presses = new Map();
  /** What a drag is setting the cells to. @type {boolean | null} */
  #brush = null;
  #writing = false;

  /**
   * @param {import("./form.js").Form} form
   * @param {import("./engine.js").Engine} engine
   * @param {string} tool
   */
  constructor(form, engine, tool) {
    this.form = form;
    this.engine = engine;
    this.tool = tool;
    const { element } = form;
    on(element, "click", "[data-pick]", (button) => this.#toggle(button));
    on(element, "click", "[data-pick-done]", () => this.#close(true));
    on(element, "click", "[data-pick-clear]", () => this.#clear());
    on(element, "pointerdown", "[data-cell]", (cell, event) => this.#startStroke(cell, event));
    on(element, "click", "[data-cell]", (cell, event) => {
      // A pointer on the grid has painted already; a click with no count comes from a key.
      if (!event.detail || !cell.closest(".range-grid")) this.#press(cell, !isPressed(cell));
    });
    on(element, "keydown", ".picker", (_, event) => this.#key(event));
    element.addEventListener("pointermove", (event) => this.#continueStroke(event));
    for (const type of ["pointerup", "pointercancel"]) {
      window.addEventListener(type, () => {
        this.#brush = null;
      });
    }
  }

  /** Call it when any text has changed. */
  follow() {
    if (this.#writing) return;
    this.#presses.clear();
    if (!this.#open?.box.isConnected) this.#close(false);
    this.#ask();
  }

  /** @param {HTMLElement} button */
  #toggle(button) {
    const wasOpen = this.#open?.button === button;
    this.#close(false);
    if (wasOpen) return;
    const row = /** @type {HTMLElement} */ (button.closest("[data-row], [data-field]"));
    const template = find(this.form.element, `template[data-picker=${button.dataset.pick}]`);
    const panel = template.content.firstElementChild.cloneNode(true);
    // A half-width field has no room for it inside.
    if (row.matches("[data-row]")) row.append(panel);
    else row.after(panel);
    button.setAttribute("aria-expanded", "true");
    this.#open = { button, box: find(row, "[name]"), panel };
    find(panel, "[data-cell]").focus({ preventScroll: true });
    this.#ask();
  }

  /** @param {boolean} refocus */
  #close(refocus) {
    this.#open?.panel.remove();
    this.#open?.button.setAttribute("aria-expanded", "false");
    if (refocus) this.#open?.button.focus();
    this.#open = null;
    this.#presses = new Map();
  }

  #clear() {
    if (!this.#open) return;
    this.#open.box.value = "";
    this.#open.box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /**
   * @param {HTMLElement} cell
   * @param {PointerEvent} event
   */
  #startStroke(cell, event) {
    if (event.button || !cell.closest(".range-grid")) return;
    this.#brush = !isPressed(cell);
    this.#press(cell, this.#brush);
  }

  /** @param {PointerEvent} event */
  #continueStroke(event) {
    if (this.#brush === null) return;
    for (const { clientX, clientY } of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const cell = document.elementFromPoint(clientX, clientY)?.closest(".range-grid [data-cell]");
      if (cell instanceof HTMLElement) this.#press(cell, this.#brush);
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.key === "Escape") this.#close(true);
    if (!this.#open || !(event.key in ARROW_STEPS)) return;
    const cells = findAll(this.#open.panel, "[data-cell]");
    const from = cells.indexOf(event.target);
    const next = cells[from + ARROW_STEPS[event.key]];
    if (from < 0) return;
    event.preventDefault();
    if (!next) return;
    for (const cell of cells) cell.tabIndex = cell === next ? 0 : -1;
    next.focus();
    if (event.shiftKey) this.#press(next, isPressed(cells[from]));
  }

  /**
   * @param {HTMLElement} cell
   * @param {boolean} pressed
   */
  #press(cell, pressed) {
    if (cell.getAttribute("aria-pressed") === String(pressed) || cell.ariaDisabled === "true")
      return;
    cell.setAttribute("aria-pressed", String(pressed));
    this.#presses.delete(cell.dataset.cell ?? "");
    this.#presses.set(cell.dataset.cell ?? "", pressed);
    this.#ask();
  }

  #ask() {
    if (!this.#open) return;
    const { box, panel } = this.#open;
    const [text, pending] = [box.value, this.#presses];
    const question = { tool: this.tool, field: box.name, inputs: this.form.read(), text };
    // Each question carries every press so far, so one that is replaced loses nothing.
    this.engine.ask({ kind: "pick", ...question, presses: [...pending] }, (reply) => {
      if (reply.text === undefined || box.value !== text) return;
      pending.clear();
      for (const cell of findAll(panel, "[data-cell]")) {
        cell.setAttribute("aria-pressed", reply.pressed?.[cell.dataset.cell] ?? "false");
        cell.setAttribute("aria-disabled", String(reply.taken?.includes(cell.dataset.cell)));
      }
      if (reply.text === text) return;
      box.value = reply.text;
      this.#writing = true;
      box.dispatchEvent(new Event("input", { bubbles: true }));
      this.#writing = false;
    });
  }
}

/** @param {Element} cell */
function isPressed(cell) {
  return cell.getAttribute("aria-pressed") === "true";
}
