import type { Notify } from '../../runtime/errors';
import { DEFAULT_MATERIAL, type Material } from '../../scene/material';
import { MAX_PRIMITIVES, type Shape, type Sides } from '../../scene/shape';
import { length, subtract } from '../../scene/vector';
import { EmptyShapes } from '../empty-shapes';
import type { TextScanner } from '../text-scanner';
import { TriangleRuns } from './triangle-runs';

const MAX_CORNERS = 1_000_000;

/** Reads the entities that are shapes. Each method is given the offset of the entity's keyword. */
export class ShapeParser {
  /** The last fill. */
  material: Material = DEFAULT_MATERIAL;
  private readonly shapes: Shape[] = [];
  private readonly triangles = new TriangleRuns(this.shapes);
  private readonly emptyShapes: EmptyShapes;
  private count = 0;

  constructor(private readonly scanner: TextScanner) {
    this.emptyShapes = new EmptyShapes(scanner);
  }

  sphere(start: number): void {
    const { scanner, material } = this;
    const center = scanner.vector("three numbers for the sphere's centre");
    const radius = scanner.number("the sphere's radius");
    if (radius === 0) this.emptyShapes.add(start);
    else
      this.add(
        { kind: 'sphere', material, sides: this.sides(radius), center, radius: Math.abs(radius) },
        start,
      );
  }

  cone(start: number): void {
    const { scanner, material } = this;
    const base = scanner.vector("three numbers for the cone's base");
    const baseRadius = scanner.number("the radius of the cone's base");
    const apex = scanner.vector("three numbers for the cone's apex");
    const apexRadius = scanner.checkedNumber(
      "the radius of the cone's apex",
      "of the same sign as its base's",
      (radius) => radius * baseRadius >= 0,
    );
    if (baseRadius + apexRadius === 0 || length(subtract(apex, base)) === 0) {
      this.emptyShapes.add(start);
      return;
    }
    const sides = this.sides(baseRadius + apexRadius);
    this.add(
      {
        kind: 'cone',
        material,
        sides,
        base,
        baseRadius: Math.abs(baseRadius),
        apex,
        apexRadius: Math.abs(apexRadius),
      },
      start,
    );
  }

  /** A smooth polygon is a patch. Patches often make up surfaces that do not close, so both their sides show. */
  polygon(start: number, isSmooth: boolean): void {
    const { material, triangles } = this;
    const cornerCount = this.scanner.integer('the number of corners', 3, MAX_CORNERS);
    const sides = isSmooth ? 'both' : this.sides(1);
    if (cornerCount === 3) {
      this.countShape(start);
      const offset = triangles.add(material, sides, isSmooth);
      this.corners(triangles.positions, isSmooth ? triangles.normals : undefined, offset, 3);
      return;
    }
    const positions = new Array<number>(cornerCount * 3);
    const normals = isSmooth ? new Array<number>(cornerCount * 3) : undefined;
    this.corners(positions, normals, 0, cornerCount);
    this.add({ kind: 'polygon', material, sides, positions, normals }, start);
  }

  finish(notify?: Notify): Shape[] {
    this.triangles.finish();
    this.emptyShapes.report(notify);
    return this.shapes;
  }

  private corners(positions: Numbers, normals: Numbers | undefined, offset: number, count: number): void {
    const { scanner } = this;
    for (let corner = offset; corner < offset + count * 3; corner += 3) {
      for (let i = 0; i < 3; i++) positions[corner + i] = scanner.number('three numbers for a corner');
      if (!normals) continue;
      for (let i = 0; i < 3; i++)
        normals[corner + i] = scanner.number("three numbers for the corner's normal");
    }
  }

  /** Opaque shapes have one side: the inside, if their radius is negative. */
  private sides(radius: number): Sides {
    if (this.material.transmission[0] > 0) return 'both';
    return radius < 0 ? 'back' : 'front';
  }

  private add(shape: Shape, start: number): void {
    this.countShape(start);
    this.shapes.push(shape);
  }

  private countShape(start: number): void {
    if (++this.count > MAX_PRIMITIVES)
      this.scanner.fail(`the scene is past the limit of ${MAX_PRIMITIVES} shapes`, start);
  }
}

type Numbers = number[] | Float64Array;
