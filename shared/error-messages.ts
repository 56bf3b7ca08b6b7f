/**
 * Every code of an error or a warning, with its English message. `{name}` stands for a parameter.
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

  tileFileLine:
    '{file}, line {line}: “{text}” is not a tile. Each line needs a letter, its count, its points and 1 or 0 for a vowel.',
  tileSetChoice:
    '{file} holds the tile sets {choices}, and the first is used. Add #NAME to the file’s name for another.',
  tilesNeeded: 'This dictionary holds no alphabet, so it needs a tile set. Compile it with --tiles.',

  listEmpty: '{file} has no words.',
  listUnusable:
    'No word in {file} fits the tile set “{tileSet}”; line {line} has “{example}”. Check the tile set and the encoding.',
  nothingLeft: 'Every word was left out, as capitalised or excluded.',
  notText: '{file} is not a text file. Save it as plain text, CSV or JSON.',
  officeDocument: '{file} is a spreadsheet or a document. Save it as CSV or as plain text.',
  archiveDamaged: '{file} is damaged, cut short or encrypted, and can’t be unpacked. Copy or download it again.',
  archiveCrowded: '{file} holds more than {limit} files, which is the limit.',
  archiveMerged: '{file} holds {count} lists, and all of them were read.',
  unknownEncoding: 'There is no encoding called “{encoding}”. Try one such as utf-8, windows-1250 or iso-8859-9.',
  encodingUnclear: '{file} is not UTF-8, and doesn’t read well as Windows-1252. Name its encoding with --encoding.',
  encodingGuessed: '{file} is not UTF-8, so it was read as Windows-1252. If that is wrong, use --encoding.',
  badJson: '{file} is not valid JSON: {reason}.',
  jsonUnclear: 'Both the keys and the values of {file} hold words. Choose with --column keys or --column values.',
  unknownColumn: '{file} has no column “{column}”. With --column, choose from {choices}.',
  severalColumns:
    'Several columns of {file} hold words, and column {column} was read. Use --column for another, or --column all.',
  allColumns: 'Every word on each line of {file} was read. To read only one column, use --column.',
  firstWordOnly: 'Only the first word on each line of {file} was read. To read all of them, use --column all.',
  headingUnclear: '{file} starts with “{text}”, which was kept as a word. If it is a heading, remove it.',
  manySkipped: '{count} entries of {file} don’t fit the tile set “{tileSet}”. Check the tile set and the encoding.',
  stemsOnly: '{file} is a Hunspell dictionary without its .aff file, so only the stems were read.',
  affAlone: '{file} holds only Hunspell’s rules. Give the .dic file of the same name too.',
  affUnusable: '{file} can’t be expanded: {reason}.',
  needsDaemon: 'Expanding the Hunspell dictionary {file} needs Node: use the dawgle command or the daemon.',
  graphDamaged: '{file} is damaged ({detail}). Copy or download it again.',
  graphTileUnknown:
    '{file} uses tile number {tile}, which the tile set “{tileSet}” lacks. Give the tile set that it was made with.',
  unknownFormat: 'There is no format called “{format}”. Choose from {choices}.',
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
  outputIsInput: '{path} is also an input, and would be lost. Choose another output file.',
  notAllowed: 'That request is not allowed from here.',
  disconnected: 'The solver stopped unexpectedly. Try again.',
  internal: 'Something went wrong: {reason}',
} as const;
