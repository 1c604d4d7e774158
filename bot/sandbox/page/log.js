// The list of messages. Only those that changed are drawn again, so that an
// open menu, a revealed spoiler and the reader's place all stay.

import {$, el} from './dom.js';
import {drawMessage} from './message.js';

/** @import {Scene} from './api.js' */
/** @import {Handlers} from './message.js' */

const log = $('#log');

/** @type {Map<string, HTMLElement>} By all that a message's look depends on. */
let drawn = new Map();

/** @type {Element | null} The start of the bot's news, while it is out of sight above. */
let story = null;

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

/** The scroller is laid out from its foot, so 0 is the end, and stays so as things grow. */
export function scrollToEnd() {
  $('#scroller').scrollTop = 0;
}

/**
 * Draws attention to the messages that have just come, or with 0 to none.
 * @param {number} count
 */
export function announceLast(count) {
  const added = [...log.children].slice(log.children.length - count);
  // The log is no live region, or each edit and each change of room would be read out in full.
  $('#spoken').textContent = added
    .map(article => `${article.querySelector('header b')?.textContent}: ${article.querySelector('.content')?.textContent}`).join('\n');

  // A turn can be taller than the screen, and its story is at the top.
  story = added.find(article => article.querySelector('.tag'))?.querySelector('.body') ?? null;
  offerStory();
}

/** Offers a way up to the story for as long as it has not been in sight. */
function offerStory() {
  const slack = 8;
  if (story?.isConnected !== true || story.getBoundingClientRect().top + slack >= $('#scroller').getBoundingClientRect().top) story = null;
  $('#above button').hidden = !story;
  $('#above button').textContent = story?.closest('.private') ? '↑ Read from the start' : '↑ See what happened';
}

$('#scroller').addEventListener('scroll', offerStory);
$('#above button').addEventListener('click', () => {
  $('#scroller').focus();
  story?.closest('article')?.scrollIntoView();
});

/** Returns where the focus goes when its element is gone: to the next thing to do. */
export function nextFocus() {
  /** @type {HTMLElement | null} */
  const next = $('#turn button') ?? log.querySelector('article:nth-last-child(1 of :has(.controls)):nth-last-child(-n + 2) .controls button');
  return next ?? $('#scroller');
}
