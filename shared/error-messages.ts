/**
 * Every error code, with its English message. `{name}` stands for a parameter.
 * Codes and parameter names are public: add to them, and never rename one.
 */
export const ERROR_MESSAGES = {
  boardEmpty: 'The board is empty. Write one row on each line, such as RATS.',
  boardTooLong: 'The board has more than {limit} characters. Write only its rows of letters.',
  boardEmptyRow: 'Row {row} is empty. Remove the empty line, or write a dot for each blocked cell.',
  boardRagged: 'Row {row} has a length of {cells}, but row 1 has {expected}. Every row needs the same number of cells.',
  boardNotSquare: 'The board is {rows}×{columns}. The standard rules need a square of {min} to {max} rows.',
  boardTooLarge: 'The board is {rows}×{columns}. The largest is {max}×{max}.',
  boardAllBlocked: 'Every cell is blocked. At least one needs a letter.',
  cellNotALetter:
    'Row {row}, cell {cell}: “{text}” is not a letter of this dictionary. Use {alphabet}, or a dot for a blocked cell.',
  cellNotOneLetter: 'Row {row}, cell {cell}: “{text}” is several letters. A cell holds one letter, QU or a dot.',
  cellTooLong: 'Row {row}, cell {cell}: “{text}” is too long. A cell holds up to {max} letters.',
  unknownRules: 'There are no rules called “{id}”. Choose from {choices}.',
  badMinLength: 'The minimum length must be a whole number from {min} to {max}, not {value}.',
  badMaxSteps: 'The step limit must be a whole number, or 0 for no limit, not {value}.',

  unknownTileSet: 'There is no tile set or file called “{id}”. The built-in sets are {choices}.',
  tileSetInvalid: 'The tile set is not valid at {entry}: {reason}.',
  tileDuplicate: 'Tile {entry} (“{text}”) repeats tile {first}. Each tile may appear once.',
  tileByteDuplicate: 'Tile {entry} (“{text}”) has byte {byte}, which tile {first} already has.',
  tileCount: 'The tile set has {count} letters. It needs 1 to {max}.',

  listEmpty: 'The word list has no words.',
  listUnusable: 'No word fits the tile set “{tileSet}”; the first is “{example}”. Check the tile set and the encoding.',
  tooManyWords: 'There are more than {limit} words, which is the limit.',
  tooLarge: 'The data is larger than {limitMb} MB, which is the limit.',
  compressionDamaged: 'The compressed data is damaged or cut short. Copy or download the file again.',

  notADictionary: 'This is not a Dawgle dictionary. To make one from a word list, compile it.',
  dictionaryTruncated: 'The dictionary is truncated after {actual} bytes. Copy or compile it again.',
  dictionaryDamaged: 'The dictionary is damaged ({detail}). Copy or compile it again.',
  dictionaryTooNew: 'The dictionary has format version {version}, newer than version {supported}. Update Dawgle.',
  unknownDictionary: 'There is no dictionary or file called “{id}”. The bundled ones are {choices}.',
  dictionaryUnavailable: 'The dictionary could not be loaded ({reason}). Try again.',
  badName: 'A name needs 1 to {max} characters, and no control characters.',

  fileUnreadable: 'Cannot read {path}: {reason}.',
  fileUnwritable: 'Cannot write {path}: {reason}.',
  notAllowed: 'That request is not allowed from here.',
  disconnected: 'The solver stopped unexpectedly. Try again.',
  internal: 'Something went wrong: {reason}',
} as const;
