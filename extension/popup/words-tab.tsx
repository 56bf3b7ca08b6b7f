import { useState } from 'preact/hooks';
import { selectedAnswer } from '../messaging/snapshot.ts';
import { Toggle } from '../ui/buttons.tsx';
import { ResultsView } from '../ui/results-view.tsx';
import { t } from '../ui/text.ts';
import { WordActions } from '../ui/word-actions.tsx';
import { DefinitionView } from './definition.tsx';
import { ListTools } from './list-tools.tsx';
import type { TabProps } from './popup-session.ts';

export function WordsTab(props: TabProps) {
  const { snapshot, send } = props;
  const [defines, setDefines] = useState(false);
  const current = selectedAnswer(snapshot);
  const canDefine = snapshot.isEnglish && current?.unseen === 0 && !current.isMasked;
  return (
    <>
      {current && (
        <div class="selection">
          <WordActions current={current} snapshot={snapshot} send={send} />
          {current.laid && current.unseen === 0 && (
            <button
              type="button"
              class="chip"
              title={t('playHelp')}
              onClick={({ detail }) => detail > 1 || send({ type: 'play', id: current.id })}
            >
              {t('play')}
            </button>
          )}
          {canDefine && (
            <Toggle isOn={defines} change={setDefines}>
              {t('define')}
            </Toggle>
          )}
        </div>
      )}
      {defines && canDefine && <DefinitionView word={current.text} />}
      <ResultsView
        snapshot={snapshot}
        send={send}
        tools={<ListTools {...props} />}
        footer={<p class="quiet">{t('disclaimer')}</p>}
      />
    </>
  );
}
