import { render } from 'preact';
import { LANGUAGE, t } from '../ui/text.ts';
import { Options } from './options.tsx';

document.documentElement.lang = LANGUAGE;
document.title = t('optionsTitle');
render(<Options />, document.body);
