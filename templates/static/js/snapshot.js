// Keeps an image of Python's memory, taken just after start-up and before any input reaches it,
// so that the next visit can skip the start-up. Any doubt about it means starting afresh.

const SNAPSHOT_KEY = `${PACKS.wasm.file}+${PACKS.core.file}`;
const DIGEST_HEADER = "X-Digest";

/** @param {ArrayBuffer} bytes */
async function digestOf(bytes) {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();
}

export class SnapshotStore {
  /** @param {URL} root The site's address. Several sites may share an origin. */
  constructor(root) {
    this.name = `feltmath-snapshot ${root}`;
    this.key = new URL(SNAPSHOT_KEY, root);
  }

  /** @returns {Promise<ArrayBuffer | null>} */
  async load() {
    try {
      const stored = await caches.match(this.key, { cacheName: this.name });
      const bytes = await stored?.arrayBuffer();
      return bytes && (await digestOf(bytes)) === stored?.headers.get(DIGEST_HEADER) ? bytes : null;
    } catch {
      return null;
    }
  }

  /** @param {ArrayBuffer} bytes */
  async save(bytes) {
    try {
      await this.discard();
      const headers = { [DIGEST_HEADER]: await digestOf(bytes) };
      await (await caches.open(this.name)).put(this.key, new Response(bytes, { headers }));
    } catch {
      // Storage is full or forbidden, so the next visit will be a little slower.
    }
  }

  async discard() {
    await caches.delete(this.name).catch(() => false);
  }
}
