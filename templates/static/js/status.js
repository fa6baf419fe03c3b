// The line above a result that says what the calculator is doing.

import { find } from "./dom.js";

export class Status {
  #engineText = "";
  #workText = "";
  #stopped = false;
  /** @type {number | null} */
  #engineDone = null;
  /** @type {number | null} */
  #workDone = null;

  /**
   * @param {HTMLElement} element
   * @param {() => void} retry
   * @param {() => void} cancel
   */
  constructor(element, retry, cancel) {
    this.element = element;
    this.text = find(element, "[data-status-text]");
    this.bar = find(element, "progress");
    this.retryButton = find(element, "[data-retry]");
    this.announcer = find(element, "[role=status]");
    this.retryButton.addEventListener("click", retry);
    this.cancelButton = find(element, "[data-cancel]");
    this.cancelButton.addEventListener("click", () => (this.#stopped ? retry() : cancel()));
    this.announcement = 0;
  }

  /** @param {EngineState} state */
  showEngine(state) {
    this.element.dataset.phase = state.phase;
    this.retryButton.hidden = state.phase !== "failed";
    this.#engineDone = state.phase === "loading" ? state.done : null;
    if (state.phase === "failed") {
      this.#engineText = `The calculator could not start. ${state.reason}`;
      this.announce(this.#engineText);
    } else if (state.phase === "loading") {
      this.#engineText = `${state.done < 1 ? "Loading" : "Starting"} the calculator. You can type now.`;
    } else {
      this.#engineText = "";
    }
    this.#draw();
  }

  /** @param {Reply} reply */
  showWork({ finished, label, progress }) {
    this.#workText = finished ? "" : `${label || "Working"}…`;
    this.#workDone = finished ? null : (progress ?? 0);
    this.#draw();
  }

  /** @param {boolean} stopped Whether the visitor has cancelled the work. */
  showStopped(stopped) {
    if (stopped === this.#stopped) return;
    this.#stopped = stopped;
    this.#workText = stopped ? "Stopped before it had finished." : "Working…";
    this.#workDone = stopped ? null : 0;
    this.#draw();
  }

  /**
   * Waits for a pause in the typing, so that a screen reader does not talk over every key.
   * @param {string} text
   */
  announce(text) {
    clearTimeout(this.announcement);
    this.announcement = window.setTimeout(() => {
      this.announcer.textContent = text;
    }, 700);
  }

  #draw() {
    const done = this.#engineDone ?? this.#workDone;
    this.text.textContent = this.#engineText || this.#workText;
    this.bar.hidden = done === null || !this.retryButton.hidden;
    this.cancelButton.hidden = Boolean(this.#engineText) || !this.#workText;
    this.cancelButton.textContent = this.#stopped ? "Start again" : "Cancel";
    this.bar.value = done ?? 0;
  }
}
