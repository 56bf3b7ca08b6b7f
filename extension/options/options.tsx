import { t } from '../ui/text.ts';
import { AddDictionary } from './add-dictionary.tsx';
import { DaemonSection } from './daemon-section.tsx';
import { DictionaryTable } from './dictionary-table.tsx';
import { Failure } from './failure.tsx';
import { useLibrary } from './use-library.ts';

export function Options() {
  const { live, lost } = useLibrary();
  return (
    <>
      <header>
        <img src="/icons/48.png" alt="" />
        <h1>{t('optionsTitle')}</h1>
      </header>
      <main>
        <Failure problem={lost} />
        {live && (
          <>
            <DictionaryTable {...live} />
            <AddDictionary {...live} />
            <DaemonSection {...live} />
          </>
        )}
      </main>
      <footer>
        <a href="/NOTICES.txt">{t('notices')}</a>
      </footer>
    </>
  );
}
