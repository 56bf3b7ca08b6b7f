import { sharesBlobs } from '../messaging/browsers.ts';
import { Failure } from '../ui/failure.tsx';
import { t } from '../ui/text.ts';
import { AddDictionary } from './add-dictionary.tsx';
import { BackupSection } from './backup-section.tsx';
import { DaemonSection } from './daemon-section.tsx';
import { DictionaryTable } from './dictionary-table.tsx';
import { PlayingSection } from './playing-section.tsx';
import { useDictionaries } from './use-dictionaries.ts';

export function Options() {
  const { live, lost } = useDictionaries();
  return (
    <>
      <header>
        <img src="/icons/48.png" alt="" />
        <h1>{t('optionsTitle')}</h1>
      </header>
      <main>
        <Failure problem={lost} />
        <PlayingSection />
        {!sharesBlobs() && <p class="notice warning">{t('noFilesInPrivate')}</p>}
        {live && sharesBlobs() && (
          <>
            <DictionaryTable {...live} />
            <AddDictionary {...live} />
            <BackupSection {...live} />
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
