// The sweep, in AssemblyScript: TypeScript's syntax with machine types, which the build compiles to WebAssembly. An
// instance holds one dictionary. No access is checked, so ../sweep.ts gives it only boards that it can take.
import { order } from './order';
import { visitAll } from './visits';
import { spell } from './words';

export { setCell, startBoard } from './board';
export { countSteps, reserveArcs } from './visits';
export { PATHS, TEXT, WORDS } from './words';

/** Returns how many words it has listed, or -1 if there was no room. */
export function sweep(minLength: i32, seeksBest: bool): i32 {
  const ends = visitAll(minLength);
  return ends < 0 ? -1 : spell(order(ends, seeksBest));
}
