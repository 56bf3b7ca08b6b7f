import { useLayoutEffect, useRef } from 'preact/hooks';
import { ANSWERS_PER_PAGE, type Results } from '../messaging/snapshot.ts';
import { formatNumber, t } from './text.ts';
import type { Send } from './use-session.ts';
import { spokenWord } from './word-actions.tsx';

interface Props {
  results: Results;
  send: Send;
}

/** One tab stop. The arrow keys, Page Up, Page Down, Home and End move through all the pages, and Space ticks. */
export function WordList({ results: { answers, first, selected, total }, send }: Props) {
  const list = useRef<HTMLDivElement>(null);
  const place = answers.findIndex(({ id }) => id === selected);
  // Opening the filters shortens the list, so its height counts too.
  useLayoutEffect(() => {
    const sizes = new ResizeObserver(() => keepInView(list.current, list.current?.children[place]));
    if (list.current) sizes.observe(list.current);
    return () => sizes.disconnect();
  }, [place, first]);

  function onKeyDown(event: KeyboardEvent): void {
    const moves: Record<string, number> = {
      ArrowDown: 1,
      ArrowRight: 1,
      ArrowUp: -1,
      ArrowLeft: -1,
      PageDown: ANSWERS_PER_PAGE,
      PageUp: -ANSWERS_PER_PAGE,
      End: total,
      Home: -total,
    };
    if (event.key !== ' ' && !moves[event.key]) return;
    event.preventDefault();
    void send(event.key === ' ' ? { type: 'toggleTick' } : { type: 'move', by: moves[event.key] });
  }

  const longest = Math.max(...answers.map(({ text, score = '' }) => text.length + `${score}`.length));
  return (
    <div
      ref={list}
      class="words"
      style={{ '--longest': longest }}
      role="listbox"
      tabIndex={0}
      aria-label={t('wordsLabel')}
      aria-activedescendant={`word-${first + place}`}
      onKeyDown={onKeyDown}
    >
      {answers.map((listed, offset) => (
        // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the listbox has the focus and takes the keys
        <div
          key={first + offset}
          id={`word-${first + offset}`}
          role="option"
          aria-selected={offset === place}
          aria-checked={listed.isTicked || undefined}
          title={spokenWord(listed)}
          aria-posinset={first + offset + 1}
          aria-setsize={total}
          onClick={() => send({ type: 'select', id: listed.id })}
          onDblClick={() => send({ type: 'toggleTick', id: listed.id })}
        >
          <span class="word">{listed.text}</span>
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
