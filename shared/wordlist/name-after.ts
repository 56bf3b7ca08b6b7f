import { MAX_NAME_LENGTH } from '../limits.ts';

/** A name for what is made from a file: the file's own, without its folder and extension. */
export function nameAfter(file = ''): string {
  const stem = file.replace(/^.*[\\/]/, '').replace(/(?<=.)(\.\w{1,6})?(\.gz)?$/i, '');
  return (
    stem
      .replace(/[\p{Cc}\p{Cs}]/gu, '')
      .slice(0, MAX_NAME_LENGTH)
      .trim() || 'dictionary'
  );
}
