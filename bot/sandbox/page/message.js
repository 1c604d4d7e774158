// One message, as Discord shows it.

import {controls} from './controls.js';
import {el} from './dom.js';
import {inline, markdown} from './markdown.js';
import {timestamp} from './time.js';

/** @import {Act, Attachment, Embed, Message, Scene} from './api.js' */
/** @typedef {{act: Act, reply: (message: Message) => void, edit: (message: Message) => void}} Handlers */

/**
 * @param {Message} message
 * @param {Scene} scene
 * @param {Handlers} handlers
 */
export function drawMessage(message, scene, handlers) {
  const author = scene.names[message.author.id];
  const embedded = (message.embeds ?? []).map(embed => embed.image?.url);
  const files = (message.files ?? []).filter(file => !embedded.includes(`attachment://${file.name}`));
  const article = el('article', {id: `message-${message.id}`, 'aria-label': `${author}'s message`, tabindex: -1},
    cause(message, scene),
    avatar(message.author.id, scene),
    el('header', {},
      el('b', {}, author),
      message.author.bot && el('span.tag', {}, 'APP'),
      timestamp(message.time, 'clock'),
      message.notified && el('span.pinged', {}, `pinged ${message.notified.map(id => scene.names[id]).join(', ')}${message.silent ? ', without a push' : ''}`),
      !message.private_to && tools(message, handlers)),
    el('div.body', {},
      el('div.content', {},
        message.loading ? `${author} is thinking…` : markdown(message.content, scene),
        message.edited && el('span.edited', {}, ' (edited)')),
      el('div.extras', {},
        message.embeds?.map(embed => drawEmbed(embed, message, scene)),
        files.filter(file => file.width).map(picture),
        el('div.files', {}, files.filter(file => !file.width).map(download)),
        controls(message, scene, handlers.act)),
      message.private_to && el('p.only-you', {}, 'Only you can see this · ',
        tool('Dismiss message', message, () => handlers.act('remove', {message: message.id})))));
  article.classList.toggle('for-me', message.notified?.includes(scene.me.id) ?? false);
  article.classList.toggle('private', Boolean(message.private_to));
  return article;
}

/**
 * @param {string} id
 * @param {Scene} scene
 */
export function avatar(id, scene) {
  const index = scene.people.findIndex(person => person.id === id);
  if (index < 0) return el('img.avatar', {src: '/page/icon.svg', alt: ''});
  return el(`span.avatar.person-${index}`, {'aria-hidden': 'true'}, scene.people[index].name[0]);
}

/**
 * The line above a reply, or above the answer to a command.
 * @param {Message} message
 * @param {Scene} scene
 */
function cause({answers, reply_to}, scene) {
  if (answers?.command) {
    return el('p.cause', {}, el('b', {}, scene.names[answers.user]), ' used ', el('span.mention', {}, `/${answers.command}`));
  }
  if (!reply_to) return null;
  const original = scene.messages.find(other => other.id === reply_to);
  if (!original) return el('p.cause', {}, el('em', {}, 'The original message was deleted'));
  const gist = el('span', {inert: true}, inline(original.content.replace(/^(?:-#|#+|>+) /gm, '').replaceAll('\n', ' '), scene));
  return el('p.cause', {}, el('span.unseen', {}, 'In reply to '), el('b', {}, `@${scene.names[original.author.id]} `), gist);
}

/**
 * @param {Message} message
 * @param {Handlers} handlers
 */
function tools(message, {act, reply, edit}) {
  const own = message.source !== undefined;
  return el('span.tools', {},
    tool('Reply', message, () => reply(message)),
    own && tool('Edit', message, () => edit(message)),
    own && tool('Delete', message, () => act('remove', {message: message.id})));
}

/** @type {(label: string, message: Message, click: () => unknown) => HTMLElement} */
const tool = (label, message, click) => el('button.quiet', {type: 'button', 'data-key': `${message.id} ${label}`, click}, label);

/** @param {Attachment} file */
const picture = ({url, alt, width, height}) =>
  el('a.picture', {href: url, target: '_blank', title: alt}, el('img', {src: url, alt, width, height, loading: 'lazy'}));

/** @param {Attachment} file */
const download = ({url, name, size}) =>
  el('a.file', {href: url, download: name}, el('b', {}, name), el('small', {}, `${(size / 1024).toFixed(1)} KB`));

/**
 * @param {Embed} embed
 * @param {Message} message
 * @param {Scene} scene
 */
function drawEmbed(embed, message, scene) {
  const image = message.files?.find(file => embed.image?.url === `attachment://${file.name}`);
  const card = el('div.embed', {},
    embed.author && el('small', {}, embed.author.name),
    embed.title && el('b', {}, inline(embed.title, scene)),
    embed.description && el('div.content', {}, markdown(embed.description, scene)),
    embed.fields && el('dl', {}, embed.fields.map(field => el(field.inline ? 'div.inline' : 'div', {},
      el('dt', {}, inline(field.name, scene)),
      el('dd.content', {}, markdown(field.value, scene))))),
    image && picture(image),
    embed.footer && el('small', {}, embed.footer.text));
  if (embed.color) card.style.borderColor = `#${embed.color.toString(16).padStart(6, '0')}`;
  return card;
}
