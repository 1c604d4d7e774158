// Keeps the page true to the sandbox. Who and where the visitor is lives in the
// address, as #ann/lounge, so that reloading and going back both work.

import {getCompletion, getView, postAction, unreachable} from './api.js';
import {Composer} from './composer.js';
import {$, keepFocus} from './dom.js';
import {openForm} from './form.js';
import {drawFrame} from './frame.js';
import {announceLast, drawLog, nextFocus} from './log.js';
import {noteMoves} from './presses.js';
import {follow, openAt} from './scroll.js';
import {setClock} from './time.js';

/** @import {Act, Form, Message, Person, Place, Room, Scene} from './api.js' */

/** @type {Scene | undefined} */
let shown;
let version = '';
let queue = Promise.resolve();
let waiting = 0;

const composer = new Composer(act, text => getCompletion(place(), text));
const handlers = {
  act,
  reply: composer.reply.bind(composer),
  edit: composer.edit.bind(composer),
  type: composer.type.bind(composer),
  /** @type {(person: Person, room: Room) => void} */
  go(person, room) {
    if (person.id === shown?.me.id && room.id === shown.room.id) return;
    history.pushState(null, '', `#${person.key}/${room.key}`);
    inTurn(refresh);
  },
};

/** @returns {Place} */
function place() {
  const [person, room = ''] = location.hash.slice(1).toLowerCase().split('/');
  return {as: person, in: room};
}

/**
 * Runs requests one after another, so that no old view replaces a newer one.
 * @param {() => Promise<void>} job
 */
function inTurn(job) {
  waiting++;
  $('main').ariaBusy = 'true';
  queue = queue.then(() => job()).catch(error => complain(error.message)).finally(() => {
    $('main').ariaBusy = String(--waiting > 0);
  });
  return queue;
}

/** @param {string} problem A clause, or '' for none. */
function complain(problem) {
  if (problem === ($('#problem').dataset.problem ?? '')) return;
  $('#problem').dataset.problem = problem;
  $('#problem').textContent = problem && `${problem[0].toUpperCase()}${problem.slice(1)}.`;
}

/** @type {Act} */
async function act(action, input) {
  const at = place();
  let done = false;
  await inTurn(async () => {
    const {refusal = '', form} = await postAction(action, at, input);
    done = !refusal;
    complain(refusal);
    await refresh(done);
    if (form) openForm(form, fields => submit(form, fields));
  });
  return done;
}

/**
 * Resolves to why a form was not sent, which its dialog would otherwise cover.
 * @param {Form} form
 * @param {string[]} fields
 */
async function submit(form, fields) {
  const done = await act('submit', {form: form.id, fields});
  const problem = done ? '' : $('#problem').textContent ?? '';
  complain('');
  return problem;
}

/** @param {boolean} [asked] Whether the visitor has just done something, and so wants to see what came of it. */
async function refresh(asked = false) {
  const address = location.hash;
  const view = await getView(place(), version);
  if (location.hash !== address) return; // the visitor has moved on, and that refresh is next
  if ($('#problem').dataset.problem === unreachable) complain('');
  version = view.version;
  setClock(view.now);
  if (view.scene) draw(view.scene, asked);
  const settled = `#${shown?.me.key}/${shown?.room.key}`;
  if (address !== settled) history.replaceState(null, '', settled);
}

/**
 * @param {Scene} scene
 * @param {boolean} asked
 */
function draw(scene, asked) {
  const before = shown?.me.id === scene.me.id && shown.room.id === scene.room.id ? shown : undefined;
  shown = scene;
  composer.show(scene);
  const update = () => {
    drawFrame(scene, handlers);
    drawLog(scene, handlers);
  };
  if (!before) {
    complain('');
    noteMoves(() => keepFocus(() => {
      update();
      openAt(scene.messages);
    }, nextFocus));
    announceLast(0);
    return;
  }

  const known = new Map(before.messages.map(message => [message.id, JSON.stringify(message)]));
  /** @param {Message} message A private answer may take the place of an earlier one. */
  const isNews = message => !known.has(message.id) || message.private_to && known.get(message.id) !== JSON.stringify(message);
  noteMoves(() => keepFocus(() => follow(update, scene.messages.filter(isNews), asked), nextFocus));
  const added = scene.messages.filter(message => !known.has(message.id)).length;
  if (added > 0) announceLast(added);
}

$('#open-tips').addEventListener('click', () => {
  $('#open-tips').ariaExpanded = String(document.body.classList.toggle('tips'));
});
for (const button of document.querySelectorAll('#clock button')) {
  button.addEventListener('click', () => act('wind', {hours: Number(button.getAttribute('data-hours'))}));
}
addEventListener('hashchange', () => inTurn(refresh));
// The clock runs by itself, and another tab may be playing too.
setInterval(() => waiting > 0 || document.hidden || inTurn(refresh), 1000);
inTurn(refresh);
