import { render } from 'preact';
import { LANGUAGE } from '../ui/text.ts';
import { Popup } from './popup.tsx';

document.documentElement.lang = LANGUAGE;
// On a short screen Chrome gives the popup less than it asks for. It is tiny for a moment as it opens.
const LEAST_HEIGHT = 420;
addEventListener('resize', () => {
  if (innerHeight >= LEAST_HEIGHT && innerHeight < document.body.offsetHeight)
    document.body.style.maxHeight = `${innerHeight}px`;
});

render(<Popup />, document.body);
