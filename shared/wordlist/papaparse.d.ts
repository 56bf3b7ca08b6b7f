// The published types would bring all of Node's into the engine.
declare module 'papaparse' {
  const papa: {
    parse(
      text: string,
      config: { delimiter: string; newline: string },
    ): { data: string[][]; errors: { code: string }[] };
    unparse(rows: unknown[][], config: { escapeFormulae: boolean }): string;
  };
  export default papa;
}
