/**
 * The element that the templates promise is there.
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {any}
 */
export function find(parent, selector) {
  const element = parent.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {any[]}
 */
export function findAll(parent, selector) {
  return [...parent.querySelectorAll(selector)];
}

/**
 * Listens on `parent` for events from elements that may not exist yet.
 * @param {Element} parent
 * @param {string} type
 * @param {string} selector
 * @param {(element: any, event: any) => void} handle
 */
export function on(parent, type, selector, handle) {
  parent.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element) handle(element, event);
  });
}

/**
 * Swaps in HTML from `calc`, keeping the focus on the element with the same `data-key`.
 * @param {HTMLElement} parent
 * @param {string} html
 */
export function replaceContent(parent, html) {
  const before = /** @type {HTMLInputElement | null} */ (parent.querySelector(":focus"));
  parent.innerHTML = html;
  const after = findAll(parent, "[data-key]").find((e) => e.dataset.key === before?.dataset.key);
  after?.focus({ preventScroll: true });
  if (before?.selectionStart != null) {
    after?.setSelectionRange(before.selectionStart, before.selectionEnd);
  }
}
