// Most of a snapshot is zeros. Leaving them out makes it far quicker to read and to check.

const BLOCK = 4096;

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {ArrayBuffer} The length, then each block that is not blank, after its place.
 */
export function dropZeros(bytes) {
  const words = new Uint32Array(bytes.buffer);
  const kept = new Uint32Array(words.length + Math.ceil(words.length / BLOCK) + 1);
  let size = 0;
  kept[size++] = words.length;
  for (let place = 0; place < words.length; place += BLOCK) {
    const block = words.subarray(place, place + BLOCK);
    if (!block.some(Boolean)) continue;
    kept[size++] = place;
    kept.set(block, size);
    size += block.length;
  }
  return kept.slice(0, size).buffer;
}

/** @param {ArrayBuffer} sparse */
export function restoreZeros(sparse) {
  const kept = new Uint32Array(sparse);
  const words = new Uint32Array(kept[0]);
  for (let at = 1; at < kept.length; at += BLOCK + 1) {
    words.set(kept.subarray(at + 1, at + 1 + BLOCK), kept[at]);
  }
  return words.buffer;
}
