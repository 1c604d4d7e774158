// Discord's markdown, as elements.

import {el} from './dom.js';
import {timestamp} from './time.js';

/** @import {Scene} from './api.js' */
/** @typedef {[pattern: RegExp, build: (match: RegExpExecArray, scene: Scene) => Node | string]} Rule */

/**
 * A rule that wraps its first group in an element.
 * @type {(name: string, pattern: RegExp) => Rule}
 */
const wrap = (name, pattern) => [pattern, (m, scene) => el(name, {}, inline(m[1], scene))];

/**
 * These match only at the start of a line.
 * @type {Rule[]}
 */
const blockRules = [
  wrap('h3', /^# +(.+)\n?/my),
  wrap('h4', /^## +(.+)\n?/my),
  wrap('h5', /^### +(.+)\n?/my),
  wrap('small.subtext', /^-# +(.+)\n?/my),
  [/^(?: *(?:[-*]|\d{1,9}\.) +\S.*(?:\n|$))+/my, (m, scene) => list(m[0].trimEnd().split('\n'), scene)],
];

/**
 * Quotes do not nest.
 * @type {Rule[]}
 */
const quoteRules = [
  [/^>>> ([^]*)/my, (m, scene) => quote(m[1], scene)],
  [/^(?:> .*(?:\n|$))+/my, (m, scene) => quote(m[0].replace(/^> /gm, ''), scene)],
];

/** @type {Rule[]} */
const inlineRules = [
  [/\\([^\p{L}\p{N}\s])/uy, m => m[1]],
  [/```(?:[\w+-]*\n)?([^]+?)\n?```\n?/y, m => el('pre', {}, el('code', {}, m[1]))],
  [/(``?)(?!`)([^]*?[^`])\1(?!`)/y, m => el('code', {}, m[2])],
  [/<@[!&]?(\d+)>/y, (m, scene) => el('span.mention', {}, `@${scene.names[m[1]] ?? 'unknown'}`)],
  [/@(?:everyone|here)\b/y, m => el('span.mention', {}, m[0])],
  [/<#(\d+)>/y, (m, scene) => roomLink(m[1], scene)],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, m => timestamp(Number(m[1]) * 1000, m[2] ?? 'f')],
  [/\[([^[\]\n]+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y, (m, scene) => link(m[2], scene, inline(m[1], scene))],
  [/<(https?:\/\/[^\s>]+)>/y, (m, scene) => link(m[1], scene)],
  [/https?:\/\/[^\s<]*[^\s<.,:;!?"')\]*]/y, (m, scene) => link(m[0], scene)],
  wrap('em', /\*(?=\S)((?:\\[^]|\*\*|[^\\*])+?)(?<!\s)\*(?!\*)/y),
  wrap('strong', /\*\*((?:\\[^]|[^\\])+?)\*\*(?!\*)/y),
  wrap('u', /__((?:\\[^]|[^\\])+?)__(?!_)/y),
  wrap('em', /\b_((?:\\[^]|__|[^\\_])+?)_\b/y),
  wrap('s', /~~((?:\\[^]|[^\\])+?)~~/y),
  [/\|\|((?:\\[^]|[^\\])+?)\|\|/y, (m, scene) => spoiler(inline(m[1], scene))],
];

/** @type {(text: string, scene: Scene) => (Node | string)[]} */
export const markdown = (text, scene) => scan(text, scene, [...quoteRules, ...blockRules, ...inlineRules]);

/** @type {(text: string, scene: Scene) => (Node | string)[]} */
export const inline = (text, scene) => scan(text, scene, inlineRules);

/**
 * Applies the first rule that matches at each place. What none matches is text.
 * @param {string} text
 * @param {Scene} scene
 * @param {Rule[]} rules
 */
function scan(text, scene, rules) {
  const nodes = [];
  let plainFrom = 0;
  for (let at = 0; at < text.length; at++) {
    for (const [pattern, build] of rules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      nodes.push(text.slice(plainFrom, at), build(match, scene));
      plainFrom = at + match[0].length;
      at = plainFrom - 1;
      break;
    }
  }
  return [...nodes, text.slice(plainFrom)];
}

/** @type {(text: string, scene: Scene) => HTMLElement} */
const quote = (text, scene) => el('blockquote', {}, scan(text, scene, [...blockRules, ...inlineRules]));

/**
 * Lines that are indented further than the first make a list within an item.
 * @param {string[]} lines
 * @param {Scene} scene
 * @returns {HTMLElement}
 */
function list(lines, scene) {
  const indent = lines[0].search(/\S/);
  /** @type {string[][]} */
  const items = [];
  for (const line of lines) {
    if (line.search(/\S/) <= indent) items.push([]);
    items[items.length - 1].push(line);
  }
  const start = /^ *(\d+)/.exec(lines[0])?.[1];
  return el(start ? 'ol' : 'ul', {start}, items.map(([first, ...within]) =>
    el('li', {}, inline(first.replace(/^ *\S+ +/, ''), scene), within.length > 0 && list(within, scene))));
}

/** @param {(Node | string)[]} hidden */
function spoiler(hidden) {
  const cover = el('button.spoiler', {type: 'button', 'aria-label': 'Reveal the spoiler', click: reveal}, el('span', {}, hidden));
  function reveal() {
    const shown = el('span.revealed', {tabindex: -1}, hidden);
    cover.replaceWith(shown);
    shown.focus({preventScroll: true});
  }
  return cover;
}

/**
 * @param {string} url Of http or https.
 * @param {Scene} scene
 * @param {(Node | string)[]} [label]
 */
export function link(url, scene, label) {
  // Here the sandbox is Discord, so a link to a message there stays here.
  const room = /^https:\/\/discord\.com\/channels\/\d+\/(\d+)/.exec(url)?.[1];
  if (room) return roomLink(room, scene, label);
  return el('a', {href: url, title: url, target: '_blank', rel: 'noreferrer'}, label ?? url);
}

/**
 * @param {string} id
 * @param {Scene} scene
 * @param {(Node | string)[]} [label]
 */
function roomLink(id, scene, label) {
  const room = scene.rooms.find(room => room.id === id);
  if (!room) return el('span.mention', {}, label ?? '#unknown');
  return el('a.mention', {href: `#${scene.me.key}/${room.key}`}, label ?? `#${room.key}`);
}
