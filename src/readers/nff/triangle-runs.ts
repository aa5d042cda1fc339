import type { Material } from '../../scene/material';
import type { Shape, Sides } from '../../scene/shape';

const TRIANGLES_PER_BLOCK = 4096;

/** Gathers successive triangles of one look into meshes: a million objects would cost far more time and memory. */
export class TriangleRuns {
  positions = new Float64Array(0);
  normals = new Float64Array(0);
  private start = 0;
  private end = 0;
  private look?: { material: Material; sides: Sides; isSmooth: boolean };

  constructor(private readonly shapes: Shape[]) {}

  /** Makes room for a triangle, and returns where its nine numbers go in `positions` and `normals`. */
  add(material: Material, sides: Sides, isSmooth: boolean): number {
    const isFull = this.end === this.positions.length;
    if (isFull || this.look?.material !== material || this.look.isSmooth !== isSmooth) {
      this.finish();
      this.look = { material, sides, isSmooth };
    }
    if (isFull) {
      this.positions = new Float64Array(TRIANGLES_PER_BLOCK * 9);
      this.normals = new Float64Array(TRIANGLES_PER_BLOCK * 9);
      this.start = 0;
      this.end = 0;
    }
    this.end += 9;
    return this.end - 9;
  }

  /** Adds the triangles so far to the shapes. */
  finish(): void {
    if (!this.look) return;
    const { material, sides, isSmooth } = this.look;
    const normals = isSmooth ? this.normals.subarray(this.start, this.end) : undefined;
    this.shapes.push({
      kind: 'mesh',
      material,
      sides,
      positions: this.positions.subarray(this.start, this.end),
      normals,
    });
    this.start = this.end;
    this.look = undefined;
  }
}
