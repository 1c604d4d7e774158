// The list of messages. Only those that changed are drawn again, so that an
// open menu and a revealed spoiler stay.

import {$, el} from './dom.js';
import {drawMessage} from './message.js';
import {inSight} from './scroll.js';

/** @import {Scene} from './api.js' */
/** @import {Handlers} from './message.js' */

const log = $('#log');

/** @type {Map<string, HTMLElement>} By all that a message's look depends on. */
let drawn = new Map();

/**
 * @param {Scene} scene
 * @param {Handlers} handlers
 */
export function drawLog(scene, handlers) {
  const before = drawn;
  drawn = new Map(scene.messages.map(message => {
    const original = scene.messages.find(other => other.id === message.reply_to);
    const key = JSON.stringify([scene.me.id, message, original?.content]);
    return [key, before.get(key) ?? drawMessage(message, scene, handlers)];
  }));

  const wanted = new Set(/** @type {Iterable<Element>} */ (drawn.values()));
  for (const child of [...log.children]) {
    if (!wanted.has(child)) child.remove();
  }
  [...wanted].forEach((article, i) => {
    if (log.children[i] !== article) log.insertBefore(article, log.children[i] ?? null);
  });
  if (wanted.size === 0) log.append(el('p.empty', {}, 'Nothing has been said here yet.'));
}

/**
 * Reads out the messages that have just come, or with 0 none.
 * @param {number} count
 */
export function announceLast(count) {
  const added = [...log.children].slice(log.children.length - count);
  // The log is no live region, or each edit and each change of room would be read out in full.
  $('#spoken').textContent = added
    .map(article => `${article.querySelector('header b')?.textContent}: ${article.querySelector('.content')?.textContent}`).join('\n');
}

/** Returns where the focus goes when its element is gone: to the next thing to do, or to its message if that is out of sight. */
export function nextFocus() {
  /** @type {HTMLElement | null} */
  const next = log.querySelector('article:nth-last-child(1 of :has(.controls)):nth-last-child(-n + 2) .controls button');
  return $('#turn button') ?? (next && inSight(next) ? next : next?.closest('article')) ?? $('#scroller');
}
