// Elements are built, never parsed, so a string can only ever become text.

/** @typedef {Node | string | false | undefined | null} Child */

/**
 * Makes an element. An attribute that is a function is a listener, and one
 * that is false or undefined is left out.
 * @param {string} name A tag and its classes: "p.note.small".
 * @param {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElement}
 */
export function el(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split('.');
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(key, value);
    else if (value !== false && value !== undefined) element.setAttribute(key, String(value));
  }
  for (const child of children.flat()) {
    if (child) element.append(child);
  }
  return element;
}

/**
 * Finds an element of index.html.
 * @param {string} selector
 */
export const $ = selector => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * Runs an update that may replace the focused element, and gives the focus to
 * the new one with the same data-key or, if there is none, to a fallback.
 * @param {() => void} update
 * @param {() => HTMLElement} fallback
 */
export function keepFocus(update, fallback) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  update();
  if (focused.isConnected) return;
  /** @type {HTMLElement | null} */
  const twin = document.querySelector(`[data-key="${CSS.escape(focused.dataset.key ?? '')}"]`);
  (twin ?? fallback()).focus({preventScroll: true});
}

/**
 * Steps through a list and round its ends, from -1 for nowhere yet.
 * @param {number} index
 * @param {string} key ArrowUp or ArrowDown.
 * @param {number} length
 */
export const step = (index, key, length) => (key === 'ArrowDown' ? index + 1 : Math.max(index, 0) + length - 1) % length;
