// The sandbox's API, and the types of what it sends.

/**
 * @typedef {{as: string, in: string}} Place The keys of a person and a room.
 * @typedef {{id: string, key: string, name: string, note: string}} Person
 * @typedef {{id: string, key: string, kind: string, group: string, try: string}} Room
 * @typedef {{name: string, alt: string, size: number, url: string, width?: number, height?: number}} Attachment
 * @typedef {{label: string, value: string, description?: string, emoji?: {name: string}}} MenuOption
 * @typedef {{label: string, help?: string, line: string}} Suggestion
 * @typedef {{usage?: string, suggestions?: Suggestion[]}} Completion
 * @typedef {{text?: string, message?: string, control?: string, value?: string, hours?: number, form?: string, fields?: string[]}} Input
 * @typedef {'send' | 'edit' | 'remove' | 'click' | 'submit' | 'wind'} Action
 * @typedef {(action: Action, input: Input) => Promise<boolean>} Act Resolves to whether it was done.
 */

/**
 * @typedef {object} Control A button or a menu, in Discord's own JSON.
 * @property {string} [custom_id]
 * @property {boolean} [disabled]
 * @property {string} [label]
 * @property {number} [style]
 * @property {{name: string}} [emoji]
 * @property {string} [url]
 * @property {string} [placeholder]
 * @property {MenuOption[]} [options]
 */

/**
 * @typedef {{id: string, title: string, components: Field[]}} Form In Discord's own JSON, but for its id.
 * @typedef {{label: string, description?: string, component: TextInput}} Field
 * @typedef {{style: number, value?: string, placeholder?: string, required?: boolean, min_length?: number, max_length?: number}} TextInput
 */

/**
 * @typedef {object} Embed
 * @property {string} [title]
 * @property {string} [description]
 * @property {number} [color]
 * @property {{name: string}} [author]
 * @property {{name: string, value: string, inline?: boolean}[]} [fields]
 * @property {{url: string}} [image]
 * @property {{text: string}} [footer]
 */

/**
 * @typedef {object} Message
 * @property {string} id
 * @property {string} time
 * @property {{id: string, bot?: boolean}} author
 * @property {string} content
 * @property {Embed[]} [embeds]
 * @property {{components: Control[]}[]} [rows]
 * @property {Attachment[]} [files]
 * @property {string} [reply_to]
 * @property {boolean} [edited]
 * @property {string} [private_to]
 * @property {boolean} [loading]
 * @property {{user: string, command?: string}} [answers]
 * @property {string[]} [notified] Who was really pinged.
 * @property {boolean} [silent] Sent with no push notification.
 * @property {string} [source] One's own post, as it would be typed.
 */

/**
 * @typedef {object} Scene All that one person sees in one room.
 * @property {Person} me
 * @property {Room} room
 * @property {Person[]} people
 * @property {Room[]} rooms
 * @property {Record<string, string>} names By id.
 * @property {Record<string, number>} pings How many there have been, by "person/room".
 * @property {Message[]} messages
 * @property {string[]} [awaited]
 * @property {boolean} [held]
 * @property {boolean} [pencilled]
 * @property {string} [deadline] The first to fall, or when a pencilled move is played.
 */

export const unreachable = 'the sandbox is not answering. If it has stopped, run turnkeeper sandbox again';

/**
 * @param {Place} place
 * @param {string} since The version on show. The scene is left out if it is still true.
 * @returns {Promise<{now: string, version: string, scene?: Scene}>}
 */
export const getView = (place, since) => request('view', {...place, since});

/** @type {(action: Action, place: Place, input: Input) => Promise<{refusal?: string, form?: Form}>} */
export const postAction = (action, place, input) => request(action, place, input);

/** @type {(place: Place, text: string) => Promise<Completion>} */
export const getCompletion = (place, text) => request('complete', place, {text});

/**
 * @param {string} path
 * @param {Record<string, string>} query
 * @param {Input} [input]
 * @returns {Promise<any>}
 */
async function request(path, query, input) {
  const options = input && {method: 'POST', body: JSON.stringify(input)};
  const response = await fetch(`/api/${path}?${new URLSearchParams(query)}`, options).catch(() => {
    throw new Error(unreachable);
  });
  if (!response.ok) throw new Error((await response.text()).trim());
  return response.json();
}
