import { MAX_NAME_LENGTH } from '../../../../shared/limits.ts';
import { BUILT_IN_TILE_SETS, builtInTileSet } from '../../../../shared/tiles/built-in.ts';
import { nameOfLanguage, t } from '../text.ts';
import { FilePicker } from './file-picker.tsx';
import { type Draft, defaultName, skipsCapitalised } from './import-draft.ts';

interface Props {
  draft: Draft;
  change(change: Partial<Draft>): void;
}

const TILE_SETS = BUILT_IN_TILE_SETS.map((id) => ({
  id,
  label: `${nameOfLanguage(builtInTileSet(id).definition.language)} (${id})`,
}));

export function ImportFields({ draft, change }: Props) {
  const text = (key: 'name' | 'pasted' | 'pastedExclusions' | 'encoding' | 'column') => ({
    value: draft[key],
    onInput: (event: Event) => change({ [key]: (event.currentTarget as HTMLInputElement).value }),
  });
  return (
    <>
      <div class="pair">
        <FilePicker label={t('wordFiles')} files={draft.files} change={(files) => change({ files })} />
        <label>
          {t('pasteWords')}
          <textarea rows={3} spellcheck={false} {...text('pasted')} />
        </label>
      </div>
      <p class="quiet">{t('acceptedFiles')}</p>
      <div class="pair">
        <label>
          {t('name')}
          <input maxLength={MAX_NAME_LENGTH} placeholder={defaultName(draft)} {...text('name')} />
        </label>
        <label>
          {t('tileSet')}
          <select
            value={draft.tiles}
            onInput={({ currentTarget }) => change({ tiles: currentTarget.value, areTilesProposed: false })}
          >
            {TILE_SETS.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
            <option value="">{t('ownTiles')}</option>
          </select>
        </label>
      </div>
      <div aria-live="polite">{draft.areTilesProposed && <p class="quiet">{t('tilesProposed')}</p>}</div>
      {!draft.tiles && (
        <FilePicker
          isSingle
          label={t('tileFile')}
          files={draft.tileFiles}
          change={(tileFiles) => change({ tileFiles })}
        />
      )}
      <label class="check">
        <input
          type="checkbox"
          checked={skipsCapitalised(draft)}
          onChange={({ currentTarget }) => change({ skipCapitalised: currentTarget.checked })}
        />
        {t('skipCapitalised')}
      </label>
      <details>
        <summary>{t('moreImportOptions')}</summary>
        <div class="pair">
          <FilePicker label={t('excludeFiles')} files={draft.exclude} change={(exclude) => change({ exclude })} />
          <label>
            {t('pasteExclusions')}
            <textarea rows={3} spellcheck={false} {...text('pastedExclusions')} />
          </label>
          <label>
            {t('encoding')}
            <input placeholder="windows-1250" {...text('encoding')} />
          </label>
          <div>
            <label>
              {t('column')}
              <input aria-describedby="column-help" {...text('column')} />
            </label>
            <p id="column-help" class="quiet">
              {t('columnHelp')}
            </p>
          </div>
        </div>
      </details>
    </>
  );
}
