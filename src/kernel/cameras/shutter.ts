let share: f64 = 0;

/** How far into the exposure the current sample is taken, from 0 up to but not including 1. */
export function shutterShare(): f64 {
  return share;
}

export function setShutterShare(value: f64): void {
  share = value;
}
