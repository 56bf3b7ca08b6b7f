import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Results, WORDS_PER_PAGE } from '../messaging/session.ts';
import { formatNumber, t } from './text.ts';
import { spokenWord } from './word-actions.tsx';

interface Props {
  results: Results;
  select(index: number): void;
  toggleTick(): void;
}

/** One tab stop. The arrow keys, Page Up, Page Down, Home and End move through all the pages, and Space ticks. */
export function WordList({ results: { words, first, selected, total }, select, toggleTick }: Props) {
  const list = useRef<HTMLDivElement>(null);
  // Keys can come faster than snapshots, so each move starts from where the last one went.
  const target = useRef(selected);
  useLayoutEffect(() => {
    target.current = selected;
  }, [selected]);
  // Opening the filters shortens the list, so its height counts too.
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(() => keepInView(list.current, list.current?.children[selected - first]));
    if (list.current) sizes.observe(list.current);
    return () => sizes.disconnect();
  }, [selected, first]);

  function onKeyDown(event: KeyboardEvent): void {
    const moves: Record<string, number> = {
      ArrowDown: 1,
      ArrowRight: 1,
      ArrowUp: -1,
      ArrowLeft: -1,
      PageDown: WORDS_PER_PAGE,
      PageUp: -WORDS_PER_PAGE,
      End: total,
      Home: -total,
    };
    if (event.key !== ' ' && !moves[event.key]) return;
    event.preventDefault();
    target.current = Math.max(0, Math.min(total - 1, target.current + (moves[event.key] ?? 0)));
    if (event.key === ' ') toggleTick();
    else select(target.current);
  }

  const longest = Math.max(...words.map(({ word, score = '' }) => word.length + `${score}`.length));
  return (
    <div
      ref={list}
      class="words"
      style={{ '--longest': longest }}
      role="listbox"
      tabIndex={0}
      aria-label={t('wordsLabel')}
      aria-activedescendant={`word-${selected}`}
      onKeyDown={onKeyDown}
    >
      {words.map((listed, offset) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the listbox has the focus and takes the keys
        <div
          key={first + offset}
          id={`word-${first + offset}`}
          role="option"
          aria-selected={first + offset === selected}
          aria-checked={listed.isTicked || undefined}
          title={spokenWord(listed)}
          aria-posinset={first + offset + 1}
          aria-setsize={total}
          onClick={() => select(first + offset)}
          onDblClick={toggleTick}
        >
          <span class="word">{listed.word}</span>
          {listed.score !== undefined && <small>{formatNumber(listed.score)}</small>}
        </div>
      ))}
    </div>
  );
}

/** `scrollIntoView` could scroll the game's page as well. */
function keepInView(list: Element | null, item: Element | undefined): void {
  if (!list || !item) return;
  const [outer, inner] = [list.getBoundingClientRect(), item.getBoundingClientRect()];
  list.scrollTop += Math.min(0, inner.top - outer.top) + Math.max(0, inner.bottom - outer.bottom);
}
