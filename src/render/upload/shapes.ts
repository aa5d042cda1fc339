import { Faces, Nesting, Operation } from '../../kernel/shared/kinds';
import { LimitError } from '../../runtime/errors';
import { DEFAULT_MATERIAL } from '../../scene/material';
import { DEFAULT_MEDIA_MATERIAL } from '../../scene/media-material';
import { DEFAULT_PHYSICAL_MATERIAL } from '../../scene/physical-material';
import type { Shading } from '../../scene/scene';
import {
  type Combination,
  type Instance,
  MAX_PRIMITIVES,
  partsOf,
  primitiveCount,
  type Shape,
  type Sides,
} from '../../scene/shape';
import type { Tracer } from '../tracer';
import { MaterialUploader } from './materials';
import { placementNumbers } from './placements';
import { addPrimitive } from './primitives';
import { RetouchUploader } from './retouches';

const FACES: Record<Sides, Faces> = { both: Faces.Both, front: Faces.Front, back: Faces.Back };
const OPERATIONS = {
  union: Operation.Union,
  intersection: Operation.Intersection,
  difference: Operation.Difference,
};
const DEFAULT_MATERIALS = {
  whitted: DEFAULT_MATERIAL,
  distributed: DEFAULT_MATERIAL,
  physical: DEFAULT_PHYSICAL_MATERIAL,
  media: DEFAULT_MEDIA_MATERIAL,
};
const INHERITED = 0;

export interface ShapeSettings {
  /** Shows both sides of every shape. */
  twoSided?: boolean;
  /** Says which kind of material the shapes have. Default: Whitted's. */
  model?: Shading['model'];
}

/** Builds the shapes and their trees in the kernel. */
export function uploadShapes(tracer: Tracer, shapes: readonly Shape[], settings: ShapeSettings = {}): void {
  const uploader = tracer.once(ShapeUploader, () => new ShapeUploader(tracer, settings));
  tracer.api.setShapes(uploader.group(shapes, 0).address);
}

interface Group {
  address: number;
  /** How many compound shapes lie within each other in it. */
  nesting: number;
}

class ShapeUploader {
  private readonly groups = new Map<readonly Shape[], Group>();
  private readonly materials: MaterialUploader;
  private readonly retouches: RetouchUploader;
  private primitives = 0;

  constructor(
    private readonly tracer: Tracer,
    private readonly settings: ShapeSettings,
  ) {
    this.materials = new MaterialUploader(tracer, settings.model ?? 'whitted');
    this.retouches = new RetouchUploader(tracer, this.materials);
  }

  /** Each list of shapes is built once, however many instances show it. */
  group(shapes: readonly Shape[], level: number): Group {
    const group = this.groups.get(shapes) ?? (level <= Nesting.Limit ? this.build(shapes, level) : undefined);
    if (!group || level + group.nesting > Nesting.Limit) {
      throw new LimitError(`objects are nested past the limit of ${Nesting.Limit} levels`);
    }
    this.groups.set(shapes, group);
    return group;
  }

  private build(shapes: readonly Shape[], level: number): Group {
    // The kernel collects one group at a time, so inner ones come first.
    let nesting = 0;
    let capacity = 0;
    for (const shape of shapes) {
      for (const part of partsOf(shape)) nesting = Math.max(nesting, 1 + this.group(part, level + 1).nesting);
      capacity += primitiveCount(shape);
    }
    this.primitives += capacity;
    if (this.primitives > MAX_PRIMITIVES)
      throw new LimitError(`the scene is past the limit of ${MAX_PRIMITIVES} shapes`);

    const lastResort = level > 0 ? undefined : DEFAULT_MATERIALS[this.settings.model ?? 'whitted'];
    this.tracer.api.beginGroup(capacity);
    for (const shape of shapes) {
      const material = shape.material ?? lastResort;
      this.add(shape, material ? this.materials.material(material) : INHERITED, level);
      this.tracer.onShape?.(shapes, shape);
    }
    return { address: this.tracer.api.endGroup(), nesting };
  }

  private add(shape: Shape, material: number, level: number): void {
    if (shape.kind === 'instance') this.addInstance(shape, material, level);
    else if (shape.kind === 'combination') this.addCombination(shape, material, level);
    else {
      const faces = this.settings.twoSided ? Faces.Both : FACES[shape.sides ?? 'both'];
      addPrimitive(this.tracer, this.materials, shape, material, faces);
    }
  }

  private addCombination({ operation, operands }: Combination, material: number, level: number): void {
    const groups = operands.map((operand) => this.group(operand, level + 1).address);
    const [, groupsAt] = this.tracer.stageIndexed([], groups);
    this.tracer.api.addCombination(material, OPERATIONS[operation], groupsAt, groups.length);
  }

  /** An instance that is scaled to nothing is how an animation hides it. */
  private addInstance(
    { shapes, worldFromObject, motion = [worldFromObject], retouches }: Instance,
    material: number,
    level: number,
  ): void {
    const transforms = placementNumbers(motion);
    if (transforms.length === 0) return;
    const group = this.group(shapes, level + 1).address;
    const { api } = this.tracer;
    const instance = api.addInstance(
      material,
      group,
      this.tracer.stage(transforms.flat()),
      transforms.length,
    );
    if (retouches && instance) this.retouches.attach(instance, retouches);
  }
}
