import { render } from 'preact';
import { LANGUAGE } from '../ui/text.ts';
import { Popup } from './popup.tsx';

document.documentElement.lang = LANGUAGE;
render(<Popup />, document.body);
