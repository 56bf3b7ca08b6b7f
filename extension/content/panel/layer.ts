import { type ComponentChild, render } from 'preact';
import { LANGUAGE } from '../../ui/text.ts';
import { OWN_ELEMENT } from '../reader/page-tree.ts';
import styles from './panel.css?inline';

/** A release is not among them: it may end a drag that began on the game's tiles. */
const POINTER_EVENTS = ['pointerdown', 'mousedown', 'click', 'dblclick', 'touchstart', 'wheel'];
/** The keys that work the panel's controls. Any other key is the game's, even while the panel has the focus. */
const CONTROL_KEY = /^(Arrow.*|Page.*|Home|End|Enter|Escape|Tab| )$/;

/** Draws over the page, in a shadow root in the top layer, until the signal aborts. Nothing is left after that. */
export function showLayer(content: ComponentChild, signal: AbortSignal): void {
  // One may remain from before the extension was updated.
  document.querySelector(OWN_ELEMENT)?.remove();
  const host = document.createElement(OWN_ELEMENT);
  const root = host.attachShadow({ mode: 'open' });
  // A page's CSP can forbid a style element, but not a constructed sheet.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  root.adoptedStyleSheets = [sheet];

  const layer = Object.assign(document.createElement('div'), {
    className: 'dawgle',
    lang: LANGUAGE,
    popover: 'manual',
  });
  keepEventsFromGame(layer);
  root.append(layer);
  document.documentElement.append(host);
  layer.showPopover();
  render(content, layer);

  function raise(): void {
    layer.hidePopover();
    layer.showPopover();
  }
  document.addEventListener('fullscreenchange', raise, { signal });
  signal.addEventListener('abort', () => {
    render(null, layer);
    host.remove();
  });
}

function keepEventsFromGame(layer: HTMLElement): void {
  for (const type of POINTER_EVENTS)
    layer.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
  for (const type of ['keydown', 'keyup', 'keypress'] as const) {
    layer.addEventListener(type, (event) => CONTROL_KEY.test(event.key) && event.stopPropagation());
  }
  // The game keeps the focus, so the player can click a word and go on typing.
  layer.addEventListener('mousedown', (event) => event.preventDefault());
}
