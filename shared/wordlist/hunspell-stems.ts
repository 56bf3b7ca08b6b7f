import { problem } from '../errors.ts';
import { ENTRIES_PER_SLICE, type Listing, type ReadContext, sampleOf, shareOf } from './listing.ts';

export interface DicEntry {
  line: number;
  /** The stem, and then a slash and its flags if it has any. */
  entry: string;
}

/** A count, and then stems. Under another name than .dic, some of them must have flags. */
export function looksLikeDic(text: string, file: string): boolean {
  const [count, ...lines] = text.slice(0, 20_000).trim().split('\n');
  const flagged = shareOf(lines, (line) => /^[^\s/]+\/\S+/.test(line));
  const isNamed = /\.dic$/i.test(file);
  return /^\d+(\s|$)/.test(count) && (isNamed || /^\d+\s*$/.test(count))
    ? isNamed || flagged > 0.1
    : isNamed && flagged > 0.1;
}

/** Without the count, the comments and the morphological fields. A stem may hold a space, and is then a phrase. */
export function dicEntries(text: string): DicEntry[] {
  return text.split('\n').flatMap((content, index) => {
    const [entry] = content.split(/\t|\s(?=\w\w:|#)/, 1).map((part) => part.trim());
    const isCount = index === 0 && /^\d+(\s|$)/.test(entry);
    return entry === '' || isCount || /^[#/]/.test(entry) ? [] : { line: index + 1, entry };
  });
}

export function stemOf({ entry }: DicEntry): string {
  return entry.split(/(?<!\\)\//, 1)[0];
}

export function stemsListing(text: string, { file, warn }: ReadContext): Listing {
  warn(problem('stemsOnly', { file }));
  const entries = dicEntries(text);
  return {
    shape: 'stems',
    sample: sampleOf(entries).map(stemOf),
    *feed(sink) {
      for (const [index, each] of entries.entries()) {
        if (index % ENTRIES_PER_SLICE === 0) yield index / entries.length;
        sink.add(stemOf(each), each.line);
      }
    },
  };
}
