/**
 * In a text whose lines are sorted by UTF-16 code, what follows a key and a space on its line. It is searched by
 * halving, so that loading such a text parses nothing.
 */
export function lineOf(text: string, word: string): string | undefined {
  const key = `${word} `;
  for (let [low, high] = [0, text.length]; low < high; ) {
    const start = Math.max(low, text.lastIndexOf('\n', ((low + high) >> 1) - 1) + 1);
    const head = text.slice(start, start + key.length);
    const next = text.indexOf('\n', start) + 1;
    if (head === key) return text.slice(start + key.length, next === 0 ? undefined : next - 1);
    if (head > key) high = start;
    else low = next || high;
  }
  return undefined;
}
