import { useEffect, useState } from 'preact/hooks';
import type { MyWords } from '../messaging/words.ts';
import { IconButton } from '../ui/buttons.tsx';
import { downloadText } from '../ui/download.ts';
import { Failure, useAttempt } from '../ui/failure.tsx';
import { formatNumber, t } from '../ui/text.ts';
import { asLines } from './export.ts';
import type { TabProps } from './popup-session.ts';

const LISTS = ['added', 'hidden'] as const;

export function MyWordsTab({ snapshot: { dictionary, revision }, call }: TabProps) {
  const [lists, setLists] = useState<MyWords>({ added: [], hidden: [] });
  const [word, setWord] = useState('');
  const [problem, attempt] = useAttempt();
  // Every change to the lists comes with a new snapshot. If the offscreen document has gone, the popup says so.
  useEffect(
    () => void call((api) => api.myWords(dictionary.id)).then(setLists, () => {}),
    [call, dictionary.id, revision],
  );
  const mark = (text: string, list: keyof MyWords | null) =>
    attempt(call((api) => api.markWord(dictionary.id, text, list)));

  async function onSubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await mark(word, (event.submitter as HTMLButtonElement).value as keyof MyWords))
      setWord((now) => (now === word ? '' : now));
  }

  return (
    <>
      <p class="quiet">{t('myWordsHelp', { name: dictionary.name })}</p>
      <form class="row" onSubmit={onSubmit}>
        <input
          required
          value={word}
          spellcheck={false}
          aria-label={t('word')}
          placeholder={t('word')}
          onInput={(event) => setWord(event.currentTarget.value)}
        />
        {LISTS.map((list) => (
          <button key={list} type="submit" value={list}>
            {t(`mark_${list}`)}
          </button>
        ))}
      </form>
      <Failure problem={problem} />
      <div class="my-words">
        {LISTS.map((list) => (
          <section key={list} aria-label={t(`list_${list}`)}>
            <div class="row">
              <h2 aria-live="polite">{`${t(`list_${list}`)} (${formatNumber(lists[list].length)})`}</h2>
              {lists[list].length > 0 && (
                <button
                  type="button"
                  class="link"
                  onClick={() => downloadText(asLines(lists[list].toSorted()), `${dictionary.name}-${list}.txt`)}
                >
                  {t('export')}
                </button>
              )}
            </div>
            <ul>
              {lists[list].toSorted().map((each) => (
                <li key={each}>
                  <span class="word">{each}</span>
                  <IconButton icon="close" label={t('remove', { name: each })} onClick={() => mark(each, null)} />
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </>
  );
}
