// A form that the bot has answered with, as a dialog over the page.

import {el} from './dom.js';

/** @import {Field, Form} from './api.js' */

/** The most that Discord lets a field hold. */
const maxLength = 4000;

/**
 * Shows a form until it is sent or cancelled. A refusal leaves it open, with its text.
 * @param {Form} form
 * @param {(fields: string[]) => Promise<string>} submit Resolves to why it was not sent, or ''.
 */
export function openForm(form, submit) {
  const problem = el('p.problem', {role: 'alert'});
  const send = /** @type {HTMLButtonElement} */ (el('button.primary', {}, 'Submit'));
  const body = /** @type {HTMLFormElement} */ (el('form', {
    /** @param {SubmitEvent} event */
    async submit(event) {
      event.preventDefault();
      if (send.ariaDisabled) return;
      send.ariaDisabled = 'true';
      problem.textContent = await submit([...body.querySelectorAll('textarea')].map(box => box.value));
      send.ariaDisabled = null;
      if (!problem.textContent) dialog.close();
    },
    /** @param {KeyboardEvent} event */
    keydown(event) {
      if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      body.requestSubmit();
    },
  },
  el('h2', {id: 'form-title'}, form.title),
  form.components.map(field),
  problem,
  el('footer', {}, el('button', {type: 'button', click: () => dialog.close()}, 'Cancel'), send)));

  const dialog = /** @type {HTMLDialogElement} */ (el('dialog', {'aria-labelledby': 'form-title', close}, body));
  function close() {
    dialog.remove();
    // Chromium gives the message box its focus back without a caret, and it takes no typing.
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    focused.blur();
    focused.focus({preventScroll: true});
  }
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * @param {Field} field
 * @param {number} index
 */
function field({label, description, component: input}, index) {
  const id = `field-${index}`;
  return el('div.field', {},
    el('label', {for: id}, label),
    description && el('p', {id: `${id}-help`}, description),
    el('textarea', {
      id, 'aria-describedby': description && `${id}-help`, rows: input.style === 1 ? 1 : 16, placeholder: input.placeholder,
      required: input.required ?? true, minlength: input.min_length, maxlength: input.max_length ?? maxLength,
      autocomplete: 'off', autocapitalize: 'off', autocorrect: 'off', spellcheck: 'false',
    }, input.value));
}
