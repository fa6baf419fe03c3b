// The share link and the embed builder on a tool's page.

import { linkTo } from "./address.js";
import { copyFrom } from "./clipboard.js";
import { find, on } from "./dom.js";

const TOO_LONG = "This input is too long for a link. Download it as CSV instead.";

/**
 * @param {HTMLElement} panel
 * @param {import("./calculator.js").Calculator} calculator
 */
export function setUpSharing(panel, calculator) {
  const { page = "", embed = "", resizer = "", name = "" } = panel.dataset;
  const linkBox = find(panel, "[data-link]");
  const snippetBox = find(panel, "[data-snippet]");
  const builder = find(panel, "[data-embed-builder]");
  const preview = find(panel, "[data-preview]");
  const option = (/** @type {string} */ key) => find(builder, `[data-option=${key}]`);

  /** @param {string} address */
  function frameFor(address) {
    const parameters = option("prefill").checked
      ? calculator.form.toParameters()
      : new URLSearchParams();
    if (option("theme").value) parameters.set("theme", option("theme").value);
    const accent = option("accent");
    if (accent.value !== accent.defaultValue) parameters.set("accent", accent.value.slice(1));
    const source = linkTo(address, parameters);
    if (!source) return null;
    const frame = document.createElement("iframe");
    const attributes = { src: source, title: name, width: "100%", height: "720", loading: "lazy" };
    for (const [key, value] of Object.entries(attributes)) frame.setAttribute(key, value);
    frame.setAttribute("data-feltmath", "");
    return frame;
  }

  function snippet() {
    const frame = frameFor(embed);
    if (!frame) return TOO_LONG;
    frame.style.border = "0";
    const credit = document.createElement("p");
    const href = linkTo(page, new URLSearchParams());
    credit.append(Object.assign(document.createElement("a"), { href, textContent: name }));
    const script = `<script async src="${new URL(resizer, location.href)}"></script>`;
    return frame.outerHTML + credit.outerHTML + (option("fit").checked ? script : "");
  }

  let timer = 0;
  function refresh() {
    linkBox.value = linkTo(page, calculator.form.toParameters()) ?? TOO_LONG;
    snippetBox.value = snippet();
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      const frame = builder.open && frameFor(preview.dataset.preview);
      if (!frame) preview.replaceChildren();
      else if (frame.src !== preview.firstChild?.src) preview.replaceChildren(frame);
      else preview.firstChild.contentWindow.postMessage({ feltmath: "measure" }, "*");
    }, 300);
  }

  // The preview grows as the pasted frame will.
  window.addEventListener("message", ({ source, data }) => {
    const frame = preview.firstChild;
    if (!frame || source !== frame.contentWindow || data?.feltmath !== "height") return;
    frame.style.height = option("fit").checked ? `${data.height}px` : "";
  });

  calculator.element.addEventListener("spot-change", refresh);
  builder.addEventListener("input", refresh);
  builder.addEventListener("toggle", refresh);
  on(panel, "click", "[data-copy-from]", (button) => {
    const box = find(panel, button.dataset.copyFrom);
    if (box.value !== TOO_LONG) copyFrom(button, box.value);
  });
  on(panel, "focusin", "[readonly]", (box) => box.select());
  refresh();
}
