// What the kernel imports from `runtime/formula-linker.ts`.

export declare function queueFormula(code: usize, codeBytes: i32): void;

/** Adds the queued formulas to this thread's table, and returns its new length. */
export declare function linkQueue(): i32;

/** Throws. */
export declare function refuseWork(limit: f64): void;

/** Throws. */
export declare function refuseVisits(limit: i32): void;
