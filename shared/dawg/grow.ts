/** The same array if it has room, or else a copy that is at least twice as long. */
export function withRoom<Numbers extends Uint8Array | Int32Array>(array: Numbers, length: number): Numbers {
  if (length <= array.length) return array;
  const Type = array.constructor as new (length: number) => Numbers;
  const larger = new Type(Math.max(length, array.length * 2));
  larger.set(array);
  return larger;
}
