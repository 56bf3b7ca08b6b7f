import { LANGUAGE } from '../ui/text.ts';

const languages = new Intl.DisplayNames(LANGUAGE, { type: 'language' });

export function nameOfLanguage(tag: string): string {
  return tag === 'und' ? '–' : (languages.of(tag) ?? tag);
}

export function formatSize(bytes: number): string {
  const [unit, value] = bytes < 1e6 ? ['kilobyte', Math.max(0.1, bytes / 1e3)] : ['megabyte', bytes / 1e6];
  return value.toLocaleString(LANGUAGE, { style: 'unit', unit, maximumFractionDigits: value < 10 ? 1 : 0 });
}
