import { useEffect, useState } from 'preact/hooks';
import { type Problem, toProblem } from '../../../../shared/errors.ts';
import type { CompileReport } from '../../../../shared/wordlist/report.ts';
import type { ImportRequest } from '../../api/dictionaries.ts';
import type { LiveDictionaries } from './use-dictionaries.ts';

const TYPING_PAUSE_MS = 250;

interface Preview {
  report?: CompileReport;
  problem?: Problem;
}

/** How the request's files would be read. It is empty until that is known for this very request. */
export function usePreview(request: ImportRequest | undefined, api: LiveDictionaries['api']): Preview {
  const [last, setLast] = useState<Preview & { key: string }>();
  const [form] = useState(() => crypto.randomUUID());
  const key = JSON.stringify(request ? { ...request, name: '' } : null);
  useEffect(() => {
    let isCurrent = true;
    async function ask(asked: ImportRequest): Promise<void> {
      const outcome = await api.previewImport(asked, form).then(
        (report) => ({ report }),
        (error) => ({ problem: toProblem(error) }),
      );
      if (isCurrent) setLast({ ...outcome, key });
    }
    setLast(undefined);
    const timer = request && setTimeout(ask, TYPING_PAUSE_MS, request);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [key]);
  return last?.key === key ? last : {};
}
