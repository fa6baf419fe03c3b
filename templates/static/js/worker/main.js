// The worker: steps through Python's replies to each question until it ends or is cancelled.

import { makeSnapshot, startPython } from "./python.js";

/** @type {Map<string, {arrived: Promise<any>, deliver: (data: any) => void}>} */
const deliveries = new Map();
/** @type {Map<string, Promise<void>>} */
const installed = new Map();
/** @type {Set<number>} */
const wanted = new Set();

/**
 * Something that the page sends once, and that may be waited for before it comes.
 * @param {string} name
 */
function delivery(name) {
  let entry = deliveries.get(name);
  if (!entry) {
    let deliver = (/** @type {any} */ _) => {};
    const arrived = new Promise((resolve) => {
      deliver = resolve;
    });
    entry = { arrived, deliver };
    deliveries.set(name, entry);
  }
  return entry;
}

/** @param {FromWorker} message */
const tell = (message) => self.postMessage(message);

/** @param {unknown} error */
const die = (error) => tell({ type: "fatal", reason: lastLine(error) });

/** @param {any} error */
const lastLine = (error) => `${error?.message ?? error}`.trim().split("\n").at(-1) ?? "";

/** @param {string} name */
const arrival = (name) => delivery(name).arrived;

/** @type {Promise<import("./python.js").Python>} */
let starting;

/** Lets waiting messages in. A timer would add 4 ms each time, and far more in a hidden tab. */
function breathe() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** @param {Extract<ToWorker, {type: "ask"}>} message */
async function answer({ id, question, pack, data }) {
  wanted.add(id);
  tell({ type: "heard" });
  const python = await starting;
  if (!installed.has(pack)) installed.set(pack, arrival(pack).then(python.add));
  await installed.get(pack);
  const bytes = data ? [new Uint8Array(data)] : [];
  await breathe();
  const replies = python.replies(JSON.stringify(question), ...bytes);
  try {
    while (wanted.has(id)) {
      const reply = JSON.parse(replies.next().value);
      tell({ type: "reply", id, reply });
      if (reply.finished) break;
      await breathe();
    }
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "PythonError") throw error;
    console.error(error);
    tell({ type: "reply", id, reply: { finished: true, crashed: lastLine(error) } });
  }
  wanted.delete(id);
  replies.destroy();
}

self.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data: message }) => {
  if (message.type === "start") {
    tell({ type: "heard" });
    starting = startPython(arrival);
    starting.then(() => tell({ type: "ready" }), die);
  } else if (message.type === "make snapshot") {
    makeSnapshot(arrival).then((bytes) => self.postMessage(bytes, [bytes]), die);
  } else if (message.type === "pack") {
    delivery(message.name).deliver(message.data);
  } else if (message.type === "file") {
    starting.then((python) => python.keep(message.path, message.data)).catch(die);
  } else if (message.type === "cancel") {
    wanted.delete(message.id);
  } else {
    answer(message).catch(die);
  }
};
