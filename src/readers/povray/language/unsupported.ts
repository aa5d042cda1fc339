import { SceneError } from '../../../runtime/errors';

/** Valid POV-Ray that retroray does not draw. */
export class UnsupportedError extends SceneError {}
