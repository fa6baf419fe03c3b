// Optional, for a page that embeds a calculator: fits each frame to its content's height.

const TALLEST = 20_000;

/** @returns {HTMLIFrameElement[]} */
function calculatorFrames() {
  return [...document.querySelectorAll("iframe")].filter(
    (frame) =>
      "feltmath" in frame.dataset || /\/embed\/[a-z-]+\/(index\.html)?([?#]|$)/.test(frame.src),
  );
}

window.addEventListener("message", ({ source, origin, data }) => {
  if (data?.feltmath !== "height" || !Number.isFinite(data.height)) return;
  const frame = calculatorFrames().find((frame) => frame.contentWindow === source);
  if (!frame) return;
  // A sandboxed frame has no origin to compare.
  const sandboxed = origin === "null" && frame.hasAttribute("sandbox");
  if (!sandboxed && origin !== new URL(frame.src).origin) return;
  frame.style.boxSizing = "content-box";
  frame.style.height = `${Math.min(Math.max(data.height, 0), TALLEST)}px`;
});

// A frame that loaded before this script did has already spoken.
for (const frame of calculatorFrames()) {
  frame.contentWindow?.postMessage({ feltmath: "measure" }, "*");
}
