// retroray/formats: each file format by itself, parts, and numbered files.

export { isNumbered, numberedFiles, numberedName, withoutNumber } from '../animation/numbered';
export { Reel } from '../animation/reel';
export { checkDiskScreenSize } from '../formats/adf/encode';
export { Anim } from '../formats/anim/decode';
export { animObstacle, haveOneLayout } from '../formats/anim/encode';
export { DEFAULT_FPS, JIFFIES_A_SECOND, MAX_FRAMES } from '../formats/anim/header';
export { detectPictureFormat, PICTURE_FORMATS } from '../formats/detect';
export { encodePictureFiles, encodeScreenFiles, type Unfolded } from '../formats/encode-files';
export { FILE_FORMATS, type FileFormat } from '../formats/file-format';
export { FramePart, isFramePart } from '../formats/frame-part';
export { withoutMacBinary } from '../formats/mac-binary';
export {
  checkOneJob,
  decodePart,
  encodePartHeader,
  encodePartLines,
  type FramesRecord,
  isPart,
  isSameJob,
  type PartRecord,
} from '../formats/part';
export type { OutputFile } from '../formats/raw/encode';
export { recordedSource } from '../formats/recorded-source';
export { decodeTmp, encodeTmpHeader, encodeTmpLines } from '../formats/tmp';
export { seenPicture } from '../screen/scan-out';
