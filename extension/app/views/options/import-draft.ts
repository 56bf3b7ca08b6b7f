import { useEffect, useMemo } from 'preact/hooks';
import { nameAfter } from '../../../../shared/wordlist/name-after.ts';
import type { CompileReport } from '../../../../shared/wordlist/report.ts';
import type { ImportRequest } from '../../api/dictionaries.ts';
import { nameOfLanguage, t } from '../text.ts';
import { type PickedFile, pick } from './file-picker.tsx';

/** The form for a new dictionary, as the user has filled it in. */
export interface Draft {
  name: string;
  files: PickedFile[];
  pasted: string;
  /** A built-in id, or empty for a tile file. */
  tiles: string;
  /** Set while the tile set is Dawgle's proposal, and false once the user has chosen one. */
  areTilesProposed?: boolean;
  tileFiles: PickedFile[];
  exclude: PickedFile[];
  pastedExclusions: string;
  /** Undefined until the user has decided, and `hasNames` then stands for it. */
  skipCapitalised?: boolean;
  hasNames?: boolean;
  encoding: string;
  column: string;
  /** Undefined until the user has decided. */
  usesDaemon?: boolean;
}

/** What was pasted, as files. */
type Pasted = Pick<Draft, 'files' | 'exclude'>;

export const EMPTY_DRAFT: Draft = {
  name: '',
  files: [],
  pasted: '',
  tiles: 'en',
  tileFiles: [],
  exclude: [],
  pastedExclusions: '',
  encoding: '',
  column: '',
};

/** From this size on, a list is better kept out of the browser's memory. */
const LARGE_BYTES = 32e6;

export function defaultName({ files, tiles, areTilesProposed }: Draft): string {
  // A download is named for its version, as in dict-de_de-frami_2017-01-12.oxt.
  if (areTilesProposed && /\.(oxt|xpi|tgz)$/i.test(files[0]?.name)) return nameOfLanguage(tiles);
  return files.length > 0 ? nameAfter(files[0].name) : t('defaultName');
}

/** What the user hasn't chosen follows the preview. The first list decides the tiles, or two languages would take turns. */
export function withProposals(draft: Draft, { files }: CompileReport): Draft {
  const lists = files.filter(({ isExclusion }) => !isExclusion);
  const tiles = draft.areTilesProposed === false ? undefined : lists[0]?.suggestedTiles;
  return {
    ...draft,
    ...(tiles && { tiles, areTilesProposed: true }),
    hasNames: lists.every(({ hasNames }) => hasNames),
  };
}

export function withoutProposals(draft: Draft): Draft {
  const tiles = draft.areTilesProposed && { tiles: EMPTY_DRAFT.tiles, areTilesProposed: undefined };
  return { ...draft, ...tiles, hasNames: undefined };
}

export function skipsCapitalised({ skipCapitalised, hasNames }: Draft): boolean {
  return skipCapitalised ?? hasNames ?? false;
}

export function suitsDaemon({ files }: Draft): boolean {
  return files.some(({ size }) => size > LARGE_BYTES);
}

function usePastedFile(text: string): PickedFile[] {
  const files = useMemo(() => (text.trim() ? [pick(new File([text], t('pastedFile')))] : []), [text]);
  useEffect(() => () => URL.revokeObjectURL(files[0]?.url ?? ''), [files]);
  return files;
}

export function usePasted({ pasted, pastedExclusions }: Draft): Pasted {
  return { files: usePastedFile(pasted), exclude: usePastedFile(pastedExclusions) };
}

/** Undefined while the draft lacks words or tiles. It is to be compiled in the browser, and to replace nothing. */
export function requestOf(draft: Draft, pasted: Pasted): ImportRequest | undefined {
  const files = [...draft.files, ...pasted.files];
  const tiles = draft.tiles || draft.tileFiles.at(0);
  if (files.length === 0 || !tiles) return undefined;
  return {
    name: draft.name.trim().normalize() || defaultName(draft),
    tiles,
    files,
    exclude: [...draft.exclude, ...pasted.exclude],
    encoding: draft.encoding.trim() || undefined,
    column: draft.column.trim() || undefined,
    skipCapitalised: skipsCapitalised(draft),
    usesDaemon: false,
    mayReplace: false,
  };
}
