// What the kernel calls in ../search.ts.

export declare function reportPlay(rank: f64, score: f64, held: i32, isDown: bool, line: i32, start: i32): void;
/** The next new tile of the play that was reported last. */
export declare function reportTile(tile: i32): void;
