// What surrounds the messages: the switchers, the hint, and whose turn it is.

import {$, el} from './dom.js';
import {inline} from './markdown.js';
import {avatar} from './message.js';
import {timestamp} from './time.js';

/** @import {Person, Room, Scene} from './api.js' */
/** @typedef {{go: (person: Person, room: Room) => void, type: (text: string) => void}} Handlers */

/** @type {Record<string, string>} */
const glyphs = {channel: '#', thread: '↳', 'forum post': '▤', dm: '@'};

/**
 * @param {Scene} scene
 * @param {Handlers} handlers
 */
export function drawFrame(scene, {go, type}) {
  const {me, room} = scene;
  sessionStorage.setItem(`${me.id}/${room.key}`, String(scene.pings[`${me.key}/${room.key}`] ?? 0));
  const name = () => [glyph(room), el('span.name', {}, room.key)];

  document.title = `#${room.key} as ${me.name} · Turnkeeper sandbox`;
  $('h1').replaceChildren(...name());
  $('#open-rooms').replaceChildren(el('span.unseen', {}, 'Channels. Now in '), ...name(), badge(scene, me, channels(scene)));
  $('#rooms').replaceChildren(...drawRooms(scene, go));
  $('#people').replaceChildren(...scene.people.map(person => drawPerson(person, scene, go)));
  $('#try p').replaceChildren(...drawHint(scene, type));
  $('#turn').replaceChildren(...drawTurn(scene, go));
  $('[data-hours="0"]').ariaDisabled = String(!scene.deadline);
}

/** @param {Room} room */
const glyph = room => el('span.glyph', {'aria-hidden': 'true'}, glyphs[room.kind]);

/**
 * A DM only repeats a ping, so totals leave it out.
 * @param {Scene} scene
 */
const channels = scene => scene.rooms.filter(room => room.kind !== 'dm');

/**
 * Counts a person's pings in some rooms since they last looked there.
 * @param {Scene} scene
 * @param {Person} person
 * @param {Room[]} rooms
 */
function badge(scene, person, rooms) {
  let unseen = 0;
  for (const room of rooms) {
    unseen += (scene.pings[`${person.key}/${room.key}`] ?? 0) - Number(sessionStorage.getItem(`${person.id}/${room.key}`));
  }
  return unseen > 0 ? el('span.badge', {}, String(unseen), el('span.unseen', {}, unseen > 1 ? ' new pings' : ' new ping')) : '';
}

/**
 * @param {Scene} scene
 * @param {Handlers['go']} go
 */
function drawRooms(scene, go) {
  return scene.rooms.flatMap((room, i) => {
    const button = el('button', {
      type: 'button', 'data-key': `room ${room.key}`, 'aria-current': room.id === scene.room.id && 'page',
      click() {
        $('#rooms').togglePopover(false);
        go(scene.me, room);
      },
    }, glyph(room), el('span.name', {}, room.key), badge(scene, scene.me, [room]));
    return room.group === scene.rooms[i - 1]?.group ? [button] : [el('h2', {}, room.group), button];
  });
}

/**
 * @param {Person} person
 * @param {Scene} scene
 * @param {Handlers['go']} go
 */
function drawPerson(person, scene, go) {
  return el('button', {
    type: 'button', title: `Play as ${person.name}`, 'data-key': `person ${person.key}`,
    'aria-pressed': String(person.id === scene.me.id), click: () => go(person, scene.room),
  }, avatar(person.id, scene), el('span.name', {}, `${person.name} `, el('small', {}, person.note)), badge(scene, person, channels(scene)));
}

/**
 * A command in the hint can be pressed, to put it in the composer.
 * @param {Scene} scene
 * @param {Handlers['type']} type
 */
function drawHint(scene, type) {
  return inline(scene.room.try, scene).map(node => {
    if (typeof node === 'string' || node.nodeName !== 'CODE') return node;
    return el('button.quiet', {type: 'button', 'data-key': `try ${node.textContent}`, click: () => type(`${node.textContent} `)}, node);
  });
}

/**
 * @param {Scene} scene
 * @param {Handlers['go']} go
 */
function drawTurn({awaited = [], held, pencilled, deadline, people, me, room}, go) {
  if (held) return [el('p', {}, el('b', {}, 'Paused'), ' · the clocks here stand still')];
  const out = people.filter(person => awaited.includes(person.id));
  if (out.length === 0) return [];
  const due = pencilled ? 'pencilled move plays' : out.length > 1 ? 'first deadline' : 'deadline';
  const line = el('p', {}, el('b', {}, wordAwaited(out, me)), deadline && [` · ${due} `, timestamp(deadline, 'R')]);
  if (awaited.includes(me.id)) return [line];
  return [line, el('button.gold', {type: 'button', 'data-key': 'awaited', click: () => go(out[0], room)}, `Play as ${out[0].name}`)];
}

/**
 * @param {Person[]} out
 * @param {Person} me
 */
function wordAwaited(out, me) {
  if (out.length === 1) return out[0].id === me.id ? `Your turn, ${me.name}` : `${out[0].name}'s turn`;
  const names = out.map(person => person.id === me.id ? 'you' : person.name);
  return `Waiting on ${new Intl.ListFormat('en-GB').format(names)}`;
}
