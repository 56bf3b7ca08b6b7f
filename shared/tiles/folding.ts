/** Letters that Unicode does not decompose, in capitals. */
const PLAIN_SPELLINGS = new Map(Object.entries({ Æ: 'AE', Œ: 'OE', ẞ: 'SS', Ø: 'O', Ł: 'L', Đ: 'D', Ħ: 'H' }));

const CHARACTER = /\P{M}\p{M}*|\p{M}+/gu;
const ACCENT = /(?=\p{Mn})\p{Diacritic}/u;

/** Splits text into characters as a reader sees them, each with its combining marks. */
export function charactersOf(text: string): string[] {
  return text.match(CHARACTER) ?? [];
}

/** Rewrites text in the characters that a tile set's tiles are spelt with. */
export class Folding {
  readonly #language: string;
  readonly #known: Set<string>;
  readonly #ownFolds: Map<string, string>;
  readonly #folded = new Map<string, string>();

  constructor(language: string, tileTexts: readonly string[], ownFolds: Readonly<Record<string, string>>) {
    this.#language = language;
    this.#known = new Set(tileTexts.join(''));
    this.#ownFolds = new Map(Object.entries(ownFolds));
  }

  /** A character that cannot be rewritten stays as it is, so that the caller can name it. */
  fold(text: string): string {
    let result = '';
    for (const character of charactersOf(text.normalize('NFC'))) {
      let folded = this.#folded.get(character);
      if (folded === undefined) {
        folded = this.#foldCharacter(character) ?? character;
        this.#folded.set(character, folded);
      }
      result += folded;
    }
    return result;
  }

  /** Changes only the case. ß, ı and the Kelvin sign, which case mapping would turn into ASCII, stay as they are. */
  capitalise(text: string): string {
    const capitals = charactersOf(text).map((written) => {
      const character = written.length > 1 ? written.normalize('NFC') : written;
      if (this.#isKnown(character)) return character;
      const capital = this.#upper(character);
      const isPair = capital.toLocaleLowerCase(this.#language) === character;
      return isPair || !/^[A-Z]+$/.test(capital) ? capital : character;
    });
    return capitals.join('');
  }

  #foldCharacter(character: string): string | undefined {
    const direct = this.#respell(character);
    if (direct !== undefined || !/^\p{L}/u.test(character)) return direct;

    // Accents go one at a time, the outermost first, so that Ấ becomes Â where that is a tile.
    const parts = [...character.normalize('NFKD')];
    for (let index = parts.length; index > 0; index--) {
      if (index < parts.length && ACCENT.test(parts[index])) parts.splice(index, 1);
      const simpler = this.#respell(parts.join('').normalize('NFC')) ?? this.#respell(parts.join(''));
      if (simpler !== undefined) return simpler;
    }
    return undefined;
  }

  #respell(text: string): string | undefined {
    const capital = this.#upper(text);
    const ownFold = this.#ownFolds.get(text) ?? this.#ownFolds.get(capital);
    const spellings = [ownFold, text, text === 'ß' ? 'ẞ' : undefined, capital, PLAIN_SPELLINGS.get(capital)];
    return spellings.find((spelling) => spelling !== undefined && this.#isKnown(spelling));
  }

  #upper(text: string): string {
    // The locale-aware call is slow to start, and only these languages need it.
    const capital = /^(tr|az|lt)\b/.test(this.#language) ? text.toLocaleUpperCase(this.#language) : text.toUpperCase();
    return capital === text ? text : capital.normalize('NFC');
  }

  #isKnown(text: string): boolean {
    return [...text].every((character) => this.#known.has(character));
  }
}
