// A message's buttons and menus.

import {el, step} from './dom.js';
import {link} from './markdown.js';

/** @import {Act, Control, Message, Scene} from './api.js' */

const buttonStyles = ['', 'primary', 'plain', 'success', 'danger'];

/**
 * @param {Message} message
 * @param {Scene} scene
 * @param {Act} act
 */
export function controls(message, scene, act) {
  // A press made while the last is still unanswered would be for a turn that is over.
  let waiting = false;
  /** @param {Control} control */
  function build(control) {
    if (control.url) return linkButton(control.url, label(control), scene);
    const key = `${message.id} ${control.custom_id}`;
    /** @param {string} [value] */
    async function use(value) {
      if (waiting) return;
      waiting = true;
      await act('click', {message: message.id, control: control.custom_id, value});
      waiting = false;
    }
    return control.options ? menu(control, key, use) : button(control, key, use);
  }
  return message.rows && el('div.controls', {}, message.rows.map(row => el('div.row', {}, row.components.map(build))));
}

/** @param {{label?: string, emoji?: {name: string}}} control */
const label = control => [control.emoji?.name, control.label].filter(Boolean).join(' ');

/**
 * @param {Control} control
 * @param {string} key
 * @param {() => unknown} press
 */
function button(control, key, press) {
  const click = () => press();
  return el(`button.${buttonStyles[control.style ?? 2]}`, {type: 'button', disabled: control.disabled, 'data-key': key, click}, label(control));
}

/**
 * @param {string} url
 * @param {string} text
 * @param {Scene} scene
 */
function linkButton(url, text, scene) {
  const anchor = link(url, scene, [text]);
  anchor.className = 'button';
  return anchor;
}

/**
 * A select element would not do: its arrow keys choose, and so would play a move.
 * @param {Control} control
 * @param {string} key
 * @param {(value: string) => unknown} choose
 */
function menu(control, key, choose) {
  const title = control.placeholder ?? 'Make a selection';
  const items = (control.options ?? []).map(option => el('button', {
    type: 'button', role: 'menuitem', tabindex: -1,
    click() {
      close();
      choose(option.value);
    },
  }, label(option), option.description && el('small', {}, option.description)));
  const list = el('div', {role: 'menu', 'aria-label': title, hidden: true, tabindex: -1}, items);
  const opener = el('button.opener', {
    type: 'button', disabled: control.disabled, 'data-key': key, 'aria-haspopup': 'menu', 'aria-expanded': 'false',
    click: () => (list.hidden ? open() : close()),
  }, title);

  /** @param {boolean} shown */
  function show(shown) {
    list.hidden = !shown;
    opener.ariaExpanded = String(shown);
  }
  function open() {
    show(true);
    items[0].focus();
  }
  function close() {
    opener.focus();
    show(false);
  }

  const whole = el('div.menu', {
    // Safari does not focus a button that is clicked, which would count as leaving.
    mousedown: event => event.target.closest('button') && event.preventDefault(),
    focusout: event => whole.contains(event.relatedTarget) || show(false),
    /** @param {KeyboardEvent} event */
    keydown(event) {
      if (event.key === 'Escape') close();
      if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
      event.preventDefault();
      show(true);
      items[step(items.findIndex(item => item === document.activeElement), event.key, items.length)].focus();
    },
  }, opener, list);
  return whole;
}
