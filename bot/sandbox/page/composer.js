// The box in which to post, reply, edit and give commands.

import {$} from './dom.js';
import {Suggestions} from './suggestions.js';

/** @import {Act, Completion, Message, Scene} from './api.js' */

const box = /** @type {HTMLTextAreaElement} */ ($('#text'));

export class Composer {
  /** @type {Scene | undefined} */
  #scene;
  /** @type {{action: 'send' | 'edit', message?: string, draft?: string}} An edit sets the draft aside. */
  #mode = {action: 'send'};
  #act;
  #suggestions;

  /**
   * @param {Act} act
   * @param {(text: string) => Promise<Completion>} complete
   */
  constructor(act, complete) {
    this.#act = act;
    this.#suggestions = new Suggestions(complete, line => this.type(line));
    box.addEventListener('input', () => this.#suggestions.lookUp(box.value));
    box.addEventListener('blur', () => this.#suggestions.close());
    box.addEventListener('keydown', event => event.isComposing || this.#takeKey(event) && event.preventDefault());
    $('#slash').addEventListener('click', () => this.type(box.value.startsWith('/') ? box.value : `/${box.value}`));
    $('#skip').addEventListener('click', () => box.focus());
    $('#mode button').addEventListener('click', () => {
      this.#cancel();
      box.focus();
    });
    $('#composer').addEventListener('submit', event => {
      event.preventDefault();
      this.#submit();
    });
  }

  /** @param {Scene} scene */
  show(scene) {
    if (scene.me.id !== this.#scene?.me.id || scene.room.id !== this.#scene.room.id) this.#cancel();
    this.#scene = scene;
    box.placeholder = `Message as ${scene.me.name}, or type /`;
  }

  /** @param {string} text */
  type(text) {
    box.value = text;
    box.focus();
    this.#suggestions.lookUp(text);
  }

  /** @param {Message} message */
  reply(message) {
    this.#cancel();
    this.#mode.message = message.id;
    this.#say(`Replying to ${this.#scene?.names[message.author.id]}`);
    box.focus();
  }

  /** @param {Message} message */
  edit(message) {
    this.#cancel();
    this.#mode = {action: 'edit', message: message.id, draft: box.value};
    this.#say('Editing your message');
    box.value = message.source ?? '';
    box.focus();
  }

  #cancel() {
    box.value = this.#mode.draft ?? box.value;
    this.#mode = {action: 'send'};
    this.#say('');
  }

  /** @param {string} mode */
  #say(mode) {
    $('#mode').hidden = !mode;
    $('#mode span').textContent = mode;
  }

  /**
   * Reports whether a key was used up.
   * @param {KeyboardEvent} event
   */
  #takeKey(event) {
    if (this.#suggestions.takeKey(event)) return true;
    const lastPost = this.#scene?.messages.findLast(message => message.source);
    if (event.key === 'Enter' && !event.shiftKey) this.#submit();
    else if (event.key === 'Escape') this.#cancel();
    else if (event.key === 'ArrowUp' && box.value === '' && lastPost) this.edit(lastPost);
    else return false;
    return true;
  }

  /** The box empties at once, for the next line, and gets back what is refused. */
  async #submit() {
    const text = box.value;
    const {action, message} = this.#mode;
    const wasSaid = $('#mode span').textContent ?? '';
    if (text.trim() === '') return;
    box.value = '';
    this.#suggestions.close();
    this.#cancel();
    if (await this.#act(action, {text, message})) return;
    this.#mode = {action, message, draft: action === 'edit' ? box.value : undefined};
    this.#say(wasSaid);
    box.value = action === 'edit' ? text : text + box.value;
  }
}
