// retroray/screens: modes, palettes, and work on pictures and strips.

export { listPalettes, loadPalette } from '../formats/palette/load';
export { deflicker } from '../picture/deflicker';
export { FITS, type Fit } from '../picture/fit';
export { createFramebuffer, toRgb12 } from '../picture/framebuffer';
export { describeLines, type LineRange, linesWhere } from '../picture/line-range';
export { averageLinePairs, joinStrips, type Strip, stripOf } from '../picture/strip';
export { DITHERS } from '../quantize/options';
export { QuantizerPool } from '../quantize/pool';
export { fitPalette } from '../quantize/quantize';
export { resolveTarget, type Target } from '../quantize/target';
export { chipsetForLayout } from '../screen/chipset';
export { describeScreen, screenObstacles } from '../screen/describe';
export type { AmigaMode } from '../screen/mode';
export { isOnRgb12Grid, registerCount } from '../screen/registers';
export type { CodedScreen } from '../screen/screen';
export { AMIGA_MODES, standardModeFor } from '../screen/standard-modes';
