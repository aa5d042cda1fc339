// retroray/system: whole and scratch files, and the limits of the process.
export { missingNodeFlags } from '../runtime/address-space';
export { stateOf } from '../runtime/file-state';
export { isOutOfMemory, outOfMemory } from '../runtime/out-of-memory';
export { ScratchFile } from '../runtime/scratch-file';
export { threadCount } from '../runtime/thread-count';
export { writeWhole } from '../runtime/whole-file';
