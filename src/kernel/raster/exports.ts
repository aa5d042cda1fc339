export { castAt } from './cast';
export {
  collectingGroup,
  groupWithin,
  joinIntoFacet,
  joinIntoFacets,
  listedBound,
  listedCount,
  listedShape,
  listShapes,
  noteShapes,
} from './listing';
export { createNote, createPatch, setPatch } from './notes';
export { setSmoothing, useRaster } from './settings';
export { createStyle, setDistanceEffect, setFill, setFrame, setInk, setPaper } from './style';
