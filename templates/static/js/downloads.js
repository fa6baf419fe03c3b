// Gets the runtime's packs as bytes: from the page itself, by fetch, or as a script.

const ASSETS_URL = /** @type {HTMLScriptElement} */ (document.currentScript).src;
const STALL_MS = 30_000;

/**
 * @param {string} name
 * @param {(bytes: number) => void} onProgress
 * @param {boolean} afresh Skip the browser's cache, which may hold a damaged copy.
 * @returns {Promise<ArrayBuffer>}
 */
export async function downloadPack(name, onProgress, afresh) {
  const inPage = document.getElementById(`pack-${name}`) ?? document.getElementById("pack-rest");
  if (inPage) return fromBase64(inPage.textContent ?? "");
  // A sandboxed frame has no origin, so its fetches would need a CORS header. Scripts do not.
  if (self.origin === "null") return fromBase64(await loadAsScript(PACKS[name].script));
  return fetchPack(PACKS[name], onProgress, afresh);
}

/**
 * @param {{file: string, size: number}} pack
 * @param {(bytes: number) => void} onProgress
 * @param {boolean} afresh
 */
async function fetchPack({ file, size }, onProgress, afresh) {
  const watchdog = new AbortController();
  const watch = () => setTimeout(() => watchdog.abort(), STALL_MS);
  let timer = watch();
  const chunks = [];
  let received = 0;
  let status = 0;
  try {
    const cache = afresh ? "reload" : "force-cache";
    const response = await fetch(new URL(file, ASSETS_URL), { signal: watchdog.signal, cache });
    status = response.status;
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      clearTimeout(timer);
      timer = watch();
      chunks.push(part.value);
      received += part.value.length;
      onProgress(Math.min(received, size));
    }
  } catch {
    throw new Error("The download stopped. Check your connection.");
  } finally {
    clearTimeout(timer);
  }
  if (status === 404) throw new Error("A file is missing. The site may have changed: reload it.");
  if (status !== 200) throw new Error(`The server answered with error ${status}.`);
  if (received !== size) throw new Error("The download was incomplete. Check your connection.");
  return new Blob(chunks).arrayBuffer();
}

/**
 * @param {string} file
 * @returns {Promise<string>}
 */
function loadAsScript(file) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = new URL(file, ASSETS_URL).href;
    script.addEventListener("pack", (event) => resolve(/** @type {CustomEvent} */ (event).detail));
    // A script that ran has resolved by now, so this only catches one that did not.
    script.onload = script.onerror = () => {
      script.remove();
      reject(new Error("The download stopped. Check your connection."));
    };
    document.head.append(script);
  });
}

/** @param {string} text */
function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes.buffer;
}
