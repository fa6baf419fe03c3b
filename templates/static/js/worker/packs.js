// Unpacks what site_builder/runtime/packs.py packed.

/**
 * @param {ArrayBuffer} pack
 * @returns {Map<string, Uint8Array<ArrayBuffer>>}
 */
export function unpack(pack) {
  const bytes = new Uint8Array(pack);
  let offset = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const files = new Map();
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)))) {
    files.set(path, bytes.subarray(offset, offset + size));
    offset += size;
  }
  return files;
}

/**
 * @param {any} fileSystem Pyodide's `FS`.
 * @param {string} library
 * @param {Map<string, Uint8Array>} files
 */
export function install(fileSystem, library, files) {
  for (const [path, bytes] of files) {
    if (!path.startsWith("pyodide.")) write(fileSystem, `${library}/${path}`, bytes);
  }
}

/**
 * @param {any} fileSystem
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function write(fileSystem, path, bytes) {
  fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  fileSystem.writeFile(path, bytes, { canOwn: true });
}
