// What the kernel imports from `runtime/formula-linker.ts`.

export declare function queueFormula(slot: i32, code: usize, codeBytes: i32): void;

/** Puts the queued formulas in this thread's table, and returns the table index of slot 0. */
export declare function linkQueue(): i32;

/** Throws. */
export declare function refuseWork(limit: f64): void;
