// Input in the address. It goes in the fragment, which browsers never send to a server.

/** Longer addresses are cut short or refused by some browsers and most chat apps. */
const LONGEST_LINK = 60_000;

export function linkParameters() {
  return new URLSearchParams(location.hash.slice(1));
}

/**
 * @param {string} page An address, which may be relative to this page.
 * @param {URLSearchParams} parameters
 * @returns {string | null} Null when the input is too long for a link.
 */
export function linkTo(page, parameters) {
  const fragment = parameters.toString();
  if (fragment.length > LONGEST_LINK) return null;
  return new URL(page, location.href).href.split("#")[0] + (fragment && `#${fragment}`);
}

/**
 * Keeps the address and the form in step, so that reloading or going back loses nothing.
 * @param {import("./calculator.js").Calculator} calculator
 * @param {Record<string, string>} [extra]
 */
export function mirrorInAddress(calculator, extra = {}) {
  let timer = 0;
  const mirror = () => {
    const parameters = new URLSearchParams([
      ...Object.entries(extra),
      ...calculator.form.toParameters(),
    ]);
    history.replaceState(
      null,
      "",
      linkTo("", parameters) ?? linkTo("", new URLSearchParams(extra)),
    );
  };
  calculator.element.addEventListener("spot-change", () => {
    const { hash } = location;
    // Delayed, since Safari refuses more than a few a second. A link followed meanwhile wins.
    clearTimeout(timer);
    timer = window.setTimeout(() => location.hash === hash && mirror(), 250);
  });
}
