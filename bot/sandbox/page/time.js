// Times are told by the sandbox's clock, in the reader's own zone.

import {$, el} from './dom.js';

let now = Date.now();

/**
 * Discord's timestamp styles, and one of the page's own.
 * @type {Record<string, Intl.DateTimeFormatOptions>}
 */
const styles = {
  t: {timeStyle: 'short'},
  T: {timeStyle: 'medium'},
  d: {dateStyle: 'short'},
  D: {dateStyle: 'long'},
  f: {dateStyle: 'long', timeStyle: 'short'},
  F: {dateStyle: 'full', timeStyle: 'short'},
  s: {dateStyle: 'short', timeStyle: 'short'},
  S: {dateStyle: 'short', timeStyle: 'medium'},
  clock: {month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit'},
};
const formats = new Map(Object.entries(styles).map(([style, options]) => [style, new Intl.DateTimeFormat(undefined, options)]));
const relative = new Intl.RelativeTimeFormat('en');

/**
 * Each unit, its seconds, and how many of it are too many.
 * @type {[Intl.RelativeTimeFormatUnit, number, number][]}
 */
const units = [['second', 1, 60], ['minute', 60, 60], ['hour', 3600, 48], ['day', 86400, 60], ['month', 2629800, 24]];

/**
 * @param {Date} date
 * @param {string} style
 */
function word(date, style) {
  if (style !== 'R') return formats.get(style)?.format(date) ?? '';
  const seconds = (date.getTime() - now) / 1000;
  const [unit, length] = units.find(([, length, limit]) => Math.round(Math.abs(seconds) / length) < limit) ?? ['year', 31557600];
  return relative.format(Math.round(seconds / length), unit);
}

/**
 * @param {string | number} when
 * @param {string} style A key of styles, or R for relative.
 */
export function timestamp(when, style) {
  const date = new Date(when);
  return el('time', {datetime: date.toISOString(), title: word(date, 'F'), 'data-style': style}, word(date, style));
}

/**
 * Sets the clock, and every relative time with it.
 * @param {string} time
 */
export function setClock(time) {
  now = Date.parse(time);
  $('#now').setAttribute('datetime', time);
  reword($('#now'), 'clock');
  for (const element of document.querySelectorAll('time[data-style=R]')) reword(element, 'R');
}

/**
 * @param {Element} element
 * @param {string} style
 */
function reword(element, style) {
  const text = word(new Date(element.getAttribute('datetime') ?? now), style);
  if (element.textContent !== text) element.textContent = text; // or a selection would be lost
}
