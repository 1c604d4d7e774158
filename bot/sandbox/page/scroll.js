// Where the log is scrolled to: the start of what has just come, unless the
// reader has gone back to something earlier.

import {$} from './dom.js';

/** @import {Message} from './api.js' */

const scroller = $('#scroller');
const down = $('#down');

/** Pixels that are too few to count as scrolling. */
const slack = 16;

/** Where the page last put the reader. Above it, they have scrolled up themselves. */
let placedAt = 0;

/** @type {Message[]} What has come, and has not yet been in sight. */
let unseen = [];

/** @param {string} id */
const articleOf = id => document.getElementById(`message-${id}`);

/** @param {Message} message */
const topOf = message => articleOf(message.id)?.offsetTop ?? 0;

const end = () => scroller.scrollHeight - scroller.clientHeight;
const atEnd = () => scroller.scrollTop >= end() - slack;

/**
 * Finds the open prod. Buttons go once they are spent, and only a board has a picture.
 * @param {Message[]} messages
 */
function findProd(messages) {
  const offers = messages.filter(message => message.rows && !message.private_to);
  return offers.findLast(message => message.files?.some(file => file.width)) ?? offers.at(-1);
}

/**
 * Finds the message that most needs reading. A private answer that has no
 * buttons, and comes with a prod, only confirms the move that led to it.
 * @param {Message[]} messages
 */
function findMain(messages) {
  const answers = messages.filter(message => message.private_to);
  return answers.findLast(message => message.rows) ?? findProd(messages) ?? answers[0];
}

/**
 * Scrolls to the start of the main message, with as many of the others before
 * it as fit in a third of the screen.
 * @param {Message[]} messages
 */
function reveal(messages) {
  if (messages.length === 0) return;
  const start = topOf(findMain(messages) ?? messages[0]);
  scroller.scrollTop = messages.map(topOf).find(top => top >= start - scroller.clientHeight / 3) ?? start;
  placedAt = scroller.scrollTop;
}

/**
 * Opens a room at its prod, or else at its last message.
 * @param {Message[]} messages
 */
export function openAt(messages) {
  const prod = findProd(messages);
  unseen = [];
  reveal(messages.slice(prod ? messages.indexOf(prod) : -1));
  offerMore();
}

/**
 * Runs an update of the log, and then shows its news or keeps the reader's place.
 * @param {() => void} update
 * @param {Message[]} news
 * @param {boolean} asked Whether the reader's own action brought it.
 */
export function follow(update, news, asked) {
  // Chat does not take the reader away from a prod that they are partway through.
  const following = atEnd() || scroller.scrollTop >= placedAt - slack && findMain(news);
  keepPlace(update);
  if (news.length > 0 && (asked || following)) {
    unseen = [];
    reveal(news);
  }
  unseen.push(...news);
  offerMore();
}

/**
 * Keeps the top message in sight where it is, while those above it change size.
 * @param {() => void} update
 */
function keepPlace(update) {
  const was = scroller.scrollTop;
  const anchors = [...scroller.querySelectorAll('article')]
    .filter(article => article.offsetTop + article.offsetHeight > was)
    .map(({id, offsetTop}) => ({id, offsetTop}));
  update();
  const anchor = anchors.find(({id}) => document.getElementById(id));
  const shift = anchor ? $(`#${anchor.id}`).offsetTop - anchor.offsetTop : 0;
  scroller.scrollTop = was + shift;
  placedAt += shift;
}

/** @param {Element} element */
export function inSight(element) {
  const box = element.getBoundingClientRect(), frame = scroller.getBoundingClientRect();
  return box.top >= frame.top && box.bottom <= frame.bottom;
}

/** Offers a way down for as long as there is something below. */
function offerMore() {
  unseen = unseen.filter(message => topOf(message) > scroller.scrollTop + scroller.clientHeight - slack);
  down.hidden = atEnd();
  down.textContent = unseen.length > 0 ? '↓ New' : '↓ More';
  down.classList.toggle('primary', unseen.length > 0);
}

scroller.addEventListener('scroll', offerMore);
new ResizeObserver(offerMore).observe(scroller);
down.addEventListener('click', () => {
  // A screenful at most, so that chat after a long prod does not hide its buttons.
  if (findMain(unseen)) reveal(unseen);
  else scroller.scrollTop += scroller.clientHeight - 2 * slack;
  if (atEnd()) scroller.focus();
  offerMore();
});
