/** Sets the key, and forgets the one that was set longest ago if there are now over `limit`. */
export function keepRecent<Value>(map: Map<string, Value>, key: string, value: Value, limit: number): void {
  map.delete(key);
  map.set(key, value);
  const [oldest] = map.keys();
  if (map.size > limit) map.delete(oldest);
}
