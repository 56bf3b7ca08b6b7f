import { useState } from 'preact/hooks';
import { t } from '../ui/text.ts';
import { LookupTab } from './lookup-tab.tsx';
import { MyWordsTab } from './my-words-tab.tsx';
import type { TabProps } from './popup-session.ts';
import { WordsTab } from './words-tab.tsx';

const TABS = [
  { label: 'wordsLabel', Content: WordsTab },
  { label: 'lookUp', Content: LookupTab },
  { label: 'myWords', Content: MyWordsTab },
] as const;

export function Tabs(props: TabProps) {
  const [shown, show] = useState(0);
  const { Content } = TABS[shown];

  function onKeyDown({ key, currentTarget }: KeyboardEvent): void {
    const move = { ArrowRight: 1, ArrowLeft: TABS.length - 1 }[key];
    if (move) (currentTarget as Element).querySelectorAll('button')[(shown + move) % TABS.length].focus();
  }

  return (
    <>
      <div role="tablist" onKeyDown={onKeyDown}>
        {TABS.map(({ label }, index) => (
          <button
            key={label}
            id={`tab-${index}`}
            type="button"
            role="tab"
            aria-selected={index === shown}
            tabIndex={index === shown ? 0 : -1}
            onFocus={() => show(index)}
            onClick={() => show(index)}
          >
            {t(label)}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-labelledby={`tab-${shown}`}>
        <Content {...props} />
      </div>
    </>
  );
}
