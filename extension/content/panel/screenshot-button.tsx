import { useState } from 'preact/hooks';
import { toProblem } from '../../../shared/errors.ts';
import { askBackground } from '../../messaging/background-requests.ts';
import { describeProblem, t } from '../../ui/text.ts';

/** `dictionary` gives the one whose letters are to be looked for. */
export function ScreenshotButton({ dictionary }: { dictionary(): Promise<string> }) {
  const [isReading, setReading] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function onClick({ isTrusted }: MouseEvent): Promise<void> {
    // The page can reach this button, and must not be able to take screenshots with it.
    if (isReading || !isTrusted) return;
    setReading(true);
    try {
      setFailure((await askBackground('readScreenshot', await dictionary())) ? undefined : t('noBoardInImage'));
    } catch (error) {
      setFailure(describeProblem(toProblem(error)));
    }
    setReading(false);
  }

  return (
    <>
      <button type="button" class="link" aria-disabled={isReading} onClick={onClick}>
        {t(isReading ? 'readingImage' : 'screenshot')}
      </button>
      {failure && !isReading && (
        <p class="notice warning" role="status">
          {failure}
        </p>
      )}
    </>
  );
}
