import { Ray } from '../ray';
import { LayeredMaterial } from '../shading/layered/material';
import { Within } from '../shading/layered/within';

/** A ray as far as what it meets. */
@unmanaged
export class Sightline {
  ray!: Ray;
  length: f64 = 0;
  within: Within | null = null;
  /** What it ends on. The lamps that light this also light the air before it. */
  end: LayeredMaterial | null = null;
}
