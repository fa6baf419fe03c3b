// Keeps an image of a freshly started Python's memory, so that the next visit can skip the start-up,
// and the interpreter ready unzipped. Any doubt about either means doing without it.

import { downloadPack } from "./downloads.js";
import { spawnWorker } from "./spawn.js";

const SNAPSHOT_PACKS = ["core", "wasm", "icm"];
/** Someone who has just had an answer is likely to be typing, and should have the processor. */
const SNAPSHOT_DELAY_MS = 1000;
const DIGEST_HEADER = "X-Digest";

/** @param {ArrayBuffer} bytes */
async function digestOf(bytes) {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();
}

export class SnapshotStore {
  /** @param {URL} root The site's address. Several sites may share an origin. */
  constructor(root) {
    this.name = `feltmath-snapshot ${root}`;
    this.folder = root + SNAPSHOT_PACKS.map((name) => PACKS[name].file).join("+");
  }

  /**
   * @param {"memory" | "wasm"} part
   * @returns {Promise<ArrayBuffer | null>}
   */
  async load(part) {
    try {
      const stored = await caches.match(`${this.folder}/${part}`, { cacheName: this.name });
      const bytes = await stored?.arrayBuffer();
      return bytes && (await digestOf(bytes)) === stored?.headers.get(DIGEST_HEADER) ? bytes : null;
    } catch {
      return null;
    }
  }

  /** In a worker of its own, which never sees any input. */
  async make() {
    await new Promise((resolve) => setTimeout(resolve, SNAPSHOT_DELAY_MS));
    const worker = spawnWorker();
    try {
      await this.discard();
      const made = new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(data);
      });
      worker.postMessage({ type: "make snapshot" });
      for (const name of SNAPSHOT_PACKS) {
        const data = await downloadPack(name, () => {}, false);
        worker.postMessage({ type: "pack", name, data });
        if (name === "wasm") await this.#save(name, data);
      }
      const memory = await made;
      if (memory instanceof ArrayBuffer) await this.#save("memory", memory);
    } catch {
      // Storage is full or the connection has gone, so the next visit will be a little slower.
    } finally {
      worker.terminate();
    }
  }

  async discard() {
    await caches.delete(this.name).catch(() => false);
  }

  /**
   * @param {string} part
   * @param {ArrayBuffer} bytes
   */
  async #save(part, bytes) {
    const headers = { [DIGEST_HEADER]: await digestOf(bytes) };
    const cache = await caches.open(this.name);
    await cache.put(`${this.folder}/${part}`, new Response(bytes, { headers }));
  }
}
