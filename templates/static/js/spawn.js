/** Only a data: worker starts in every browser, in a sandbox and from a file alike. */
export function spawnWorker() {
  const source = `data:text/javascript,${encodeURIComponent(WORKER_SOURCE)}`;
  return new Worker(source, { type: "module" });
}
