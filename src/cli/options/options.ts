import type { PartRecord } from '../../api/formats';
import type { MotionOptions } from './motion-group';
import type { OutputOptions } from './output-group';
import type { ColorOptions, ScreenOptions } from './picture-group';
import type { StageOptions } from './stage-group';
import type { TraceOptions } from './trace-group';
import type { WindowOptions } from './window-group';

/** What commander makes of a command line. An option that was not given is undefined. */
export interface Options
  extends ColorOptions,
    ScreenOptions,
    OutputOptions,
    TraceOptions,
    StageOptions,
    MotionOptions,
    WindowOptions {
  /** The colour and screen options as they were typed, for a .part file to keep. */
  pictureArguments?: string[];
  /** Stands in for what parts record, where earlier runs with other colour options may have made them. */
  ownRecord?: PartRecord;
}
