// Drops a press that cannot have been meant for the control that it lands on.
// A press somewhere else, on a control that could be seen, never waits.

import {$} from './dom.js';

/** Milliseconds within which a second press is half of a double click. */
const doubleClick = 500;

/** Milliseconds that it takes to see a control and press it. */
const reaction = 250;

/** Pixels that a finger strays between the taps of a double tap. */
const stray = 24;

/** The controls that come, go and move with the game. */
const guarded = ':is(#log, #status) :is(button, a)';

/** @type {WeakMap<Element, number>} When each control came to where it is. */
const arrived = new WeakMap();

/** @type {{at: number, x: number, y: number, keyboard: boolean} | undefined} The last press that counted. */
let last;

/** When the finger, mouse button or key went down. It may be held while the page changes. */
let downAt = 0;

/**
 * Runs an update, and notes which controls it brought or moved.
 * @param {() => void} update
 */
export function noteMoves(update) {
  const before = new Set([...document.querySelectorAll(guarded)].map(whatAndWhere));
  update();
  for (const control of document.querySelectorAll(guarded)) {
    if (!before.has(whatAndWhere(control))) arrived.set(control, performance.now());
  }
}

/** @param {Element} control */
function whatAndWhere(control) {
  const {x, y} = control.getBoundingClientRect();
  return [control.getAttribute('data-key'), control.textContent, Math.round(x), Math.round(y)].join();
}

/** @param {MouseEvent} event */
function judge(event) {
  const control = /** @type {Element} */ (event.target).closest(guarded);
  const press = {at: performance.now(), x: event.clientX, y: event.clientY, keyboard: event.detail === 0};
  // A screen reader clicks with nothing going down first.
  const began = downAt || press.at;
  downAt = 0;
  const again = last && began - last.at < doubleClick && press.keyboard === last.keyboard &&
    (press.keyboard || Math.hypot(press.x - last.x, press.y - last.y) < stray);
  const unseen = control && began - (arrived.get(control) ?? -Infinity) < reaction;
  // The way down plays nothing, so it may be pressed as fast as one likes.
  if (control && control !== $('#down') && (again || unseen)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = press;
  }
}

/** @param {KeyboardEvent} event */
function noteKey(event) {
  const presses = event.key === 'Enter' || event.key === ' ';
  downAt = presses ? performance.now() : 0;
  // Whoever moves the focus on means the next press for another control.
  if (!presses) last = undefined;
  if (presses && event.repeat && /** @type {Element} */ (event.target).closest(guarded)) event.preventDefault();
}

addEventListener('click', judge, {capture: true});
addEventListener('keydown', noteKey, {capture: true});
addEventListener('pointerdown', () => downAt = performance.now(), {capture: true});
addEventListener('pointercancel', () => downAt = 0, {capture: true});
