// What one entry of a list looks like, whatever the shape of the list.

const INVISIBLE = /[\u00ad\u200b\u2060\ufeff\u200e\u200f]/g;
const QUOTED = /^(?:"(.*)"|'(.*)'|“(.*)”|‘(.*)’|„(.*)“|«(.*)»)$/s;

/** The word without the space, the quotes and the separator around it, or the brackets of a tile such as [CH]. */
export function bareWord(entry: string): string {
  const text = entry
    .replace(INVISIBLE, '')
    .trim()
    .replace(/\s?[,;]{1,99}$/, '');
  const unquoted = QUOTED.exec(text)?.slice(1).join('') ?? text;
  return unquoted.trim().replace(/(?<=.)\[([\p{L}·]{2,3})\]|^\[([\p{L}·]{2,3})\](?=.)/gu, '$1$2');
}

export function isNumeric(cell: string): boolean {
  return /^[-+(#$€]?[.,]?\d[\d\s.,'’]*(e[-+]?\d+)?\s?[%):]?$/i.test(cell.trim());
}

export function caseOf(word: string): 'lower' | 'upper' | 'mixed' {
  if (word === word.toLowerCase()) return 'lower';
  return /(?!ß)\p{Ll}/u.test(word) ? 'mixed' : 'upper';
}

const NAMES_FOR_WORDS =
  /^(words?|answers?|solutions?|réponses?|antwort|lösung|respuesta|word[ _-]?list|headword|term|lemma|lemme|entry|token|ngram|ortho|spelling|mots?|wort|wörter|palabras?|parola|woord|słowo|kelime|paraula|ord)$/i;
const OTHER_COLUMN_NAMES =
  /^(id|rank|count|freq(uency)?|score|points|length|pos|definitions?|meaning|translation|notes?|comments?|remarks?|clues?|hints?|description|category|type|level|définition|indice|hinweis|bedeutung|pista)$/i;

export function namesWords(heading: string): boolean {
  return NAMES_FOR_WORDS.test(heading);
}

export function namesColumn(heading: string): boolean {
  return namesWords(heading) || OTHER_COLUMN_NAMES.test(heading);
}

/** Whether nearly every word follows the one before it in the alphabet. */
export function areSorted(words: readonly string[]): boolean {
  const keys = words.map((word) => word.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase());
  const falls = keys.filter((key, index) => key < (keys[index - 1] ?? ''));
  return falls.length <= keys.length * 0.05;
}
