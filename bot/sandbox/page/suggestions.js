// The list above the composer that completes commands, options and names.

import {$, el, step} from './dom.js';

/** @import {Completion, Suggestion} from './api.js' */

export class Suggestions {
  /** @type {Suggestion[]} */
  #items = [];
  #active = -1;
  /** Counts lookups, so that a slow answer cannot replace a later one. */
  #asked = 0;
  /** @type {Promise<void> | undefined} */
  #pending;
  #complete;
  #accept;

  /**
   * @param {(text: string) => Promise<Completion>} complete
   * @param {(line: string) => void} accept
   */
  constructor(complete, accept) {
    this.#complete = complete;
    this.#accept = accept;
    // The text box keeps the focus, and a phone its keyboard.
    $('#completion').addEventListener('mousedown', event => event.preventDefault());
  }

  /** @param {string} text */
  lookUp(text) {
    if (!/^\s*\/|(?:^|\s)[@#]\S*$/.test(text)) return this.close();
    const asked = ++this.#asked;
    this.#highlight(-1);
    $('#suggestions').ariaBusy = 'true';
    this.#pending = this.#complete(text).catch(() => ({})).then(completion => {
      if (asked === this.#asked) this.#show(completion);
    });
  }

  close() {
    this.#asked++;
    this.#show({});
  }

  /**
   * Takes a key of the text box, and reports whether it had a use for it.
   * @param {KeyboardEvent} event
   */
  takeKey({key, shiftKey}) {
    if (key === 'Escape' && (this.#pending || !$('#completion').hidden)) {
      this.close();
    } else if (shiftKey || !this.#pending && this.#items.length === 0) {
      return false;
    } else if (key === 'ArrowDown' || key === 'ArrowUp') {
      this.#whenFresh(() => this.#highlight(step(this.#active, key, this.#items.length)));
    } else if (key === 'Tab' || key === 'Enter' && this.#active >= 0) {
      this.#whenFresh(() => this.#accept(this.#items[Math.max(this.#active, 0)].line));
    } else {
      return false;
    }
    return true;
  }

  /**
   * A quick typist's key is meant for the list that is still on its way.
   * @param {() => void} use
   */
  async #whenFresh(use) {
    const asked = this.#asked;
    if (this.#pending) await this.#pending;
    if (asked === this.#asked && this.#items.length > 0) use();
  }

  /** @param {Completion} completion */
  #show({usage = '', suggestions = []}) {
    this.#pending = undefined;
    this.#items = suggestions;
    $('#usage').textContent = usage;
    $('#suggestions').ariaBusy = 'false';
    $('#suggestions').replaceChildren(...suggestions.map(({label, help, line}, i) =>
      el('li', {id: `suggestion-${i}`, role: 'option', click: () => this.#accept(line)}, el('b', {}, label), help && el('span', {}, ` ${help}`))));
    $('#suggestions').scrollTop = 0;
    $('#completion').hidden = !usage && suggestions.length === 0;
    $('#text').ariaExpanded = String(suggestions.length > 0);
    this.#highlight(-1);
  }

  /** @param {number} index -1 for none. */
  #highlight(index) {
    this.#active = index;
    const options = [...$('#suggestions').children];
    options.forEach((option, i) => option.setAttribute('aria-selected', String(i === index)));
    options[index]?.scrollIntoView({block: 'nearest'});
    $('#text').setAttribute('aria-activedescendant', options[index]?.id ?? '');
  }
}
