// Keeps a worker's copy of the user's files in step with the ones that they have chosen.

export class UserFiles {
  /** By the name that Python opens them under. @type {Map<string, File>} */
  chosen = new Map();
  /** Set while files are on their way. @type {Promise<void> | null} */
  sending = null;
  /** @type {WeakMap<Worker, Map<string, File>>} */
  #held = new WeakMap();

  /**
   * @param {Worker} worker
   * @param {() => void} onUnreadable
   */
  sendTo(worker, onUnreadable) {
    const sending = Promise.resolve(this.sending)
      .then(() => this.#sendChanges(worker))
      .catch(onUnreadable)
      .then(() => {
        if (this.sending === sending) this.sending = null;
      });
    this.sending = sending;
  }

  /** @param {Worker} worker */
  async #sendChanges(worker) {
    const held = this.#held.get(worker) ?? new Map();
    this.#held.set(worker, held);
    for (const path of new Set([...held.keys(), ...this.chosen.keys()])) {
      const file = this.chosen.get(path);
      if (file === held.get(path)) continue;
      const data = (await file?.arrayBuffer()) ?? null;
      worker.postMessage({ type: "file", path, data }, data ? [data] : []);
      held.set(path, file);
    }
  }
}
