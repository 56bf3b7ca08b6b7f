import { BoardGrid, type GridProps } from './board-grid.tsx';
import { CrosswordGrid } from './crossword-grid.tsx';

const GRIDS = { paths: BoardGrid, crossword: CrosswordGrid };

/** The board, as its kind of puzzle is drawn. */
export function PuzzleGrid(props: GridProps) {
  const Grid = GRIDS[props.snapshot.inputs.puzzle.kind];
  return <Grid {...props} />;
}
