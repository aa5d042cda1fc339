// Figures become shapes. Only a transform, a texture, or a name that is drawn more than once costs an instance.

import { type Matrix, mat4 } from '../../scene/matrix';
import type { MediaMaterial } from '../../scene/media-material';
import type { Instance, Mesh, Shape } from '../../scene/shape';
import type { Facet, Figure, Group } from './figure';
import type { Step } from './transforms';

const IDENTITY: Matrix = mat4.create();

/** A mesh that can still grow. */
interface Run extends Mesh {
  positions: number[];
  normals?: number[];
  uvSets?: number[][];
}

export class Assembler {
  private readonly shared = new Map<Group, readonly Shape[]>();
  private run?: Run;

  constructor(private readonly placementsOf: (steps: readonly Step[]) => Matrix[]) {}

  shapesOf(figures: readonly Figure[]): Shape[] {
    const shapes: Shape[] = [];
    for (const figure of figures) this.add(shapes, figure);
    return shapes;
  }

  /** `outer` is the material for whatever has none. */
  private add(shapes: Shape[], figure: Figure, outer?: MediaMaterial): void {
    if (figure.kind === 'facet') this.addFacet(shapes, figure, figure.material ?? outer);
    else if (figure.kind === 'group') this.addGroup(shapes, figure, figure.material ?? outer);
    else shapes.push(figure.material || !outer ? figure : { ...figure, material: outer });
  }

  private addGroup(shapes: Shape[], group: Group, material?: MediaMaterial): void {
    const { members, operation, steps, uses = 0 } = group;
    if (operation) {
      shapes.push({
        kind: 'combination',
        material,
        operation,
        operands: members.map((member) => this.shapesOf([member])),
      });
    } else if (steps) shapes.push(this.placed(group, steps, material));
    else if (uses > 1)
      shapes.push({
        kind: 'instance',
        material,
        shapes: this.sharedShapes(group),
        worldFromObject: IDENTITY,
      });
    else for (const member of members) this.add(shapes, member, material);
  }

  private sharedShapes(group: Group): readonly Shape[] {
    const shapes = this.shared.get(group) ?? this.shapesOf(group.members);
    this.shared.set(group, shapes);
    return shapes;
  }

  private placed({ members, textures = [] }: Group, steps: Step[], material?: MediaMaterial): Instance {
    let shapes: readonly Shape[] = this.shapesOf(members);
    let motion = this.placementsOf(steps);
    let bound: Instance['material'] = material;
    // An instance that holds only another becomes one with it.
    for (let [inner] = shapes; shapes.length === 1 && isPlainInstance(inner); [inner] = shapes) {
      const { worldFromObject } = inner;
      motion = motion.map((outer) => mat4.multiply(mat4.create(), outer, worldFromObject));
      bound = inner.material ?? bound;
      shapes = inner.shapes;
    }
    const retouches = textures.map(({ effect, steps }) => ({ effect, placements: this.placementsOf(steps) }));
    return {
      kind: 'instance',
      material: bound,
      shapes,
      worldFromObject: motion[0],
      motion: motion.length > 1 ? motion : undefined,
      retouches: retouches.length > 0 ? retouches : undefined,
    };
  }

  private addFacet(shapes: Shape[], { positions, normals, uvs }: Facet, material?: MediaMaterial): void {
    const { run } = this;
    if (
      run &&
      run === shapes.at(-1) &&
      run.material === material &&
      !run.normals === !normals &&
      !run.uvSets === !uvs
    ) {
      run.positions.push(...positions);
      if (normals) run.normals?.push(...normals);
      if (uvs) run.uvSets?.[0].push(...uvs);
      return;
    }
    this.run = { kind: 'mesh', material, positions, normals, uvSets: uvs && [uvs] };
    shapes.push(this.run);
  }
}

function isPlainInstance(shape: Shape): shape is Instance {
  return shape.kind === 'instance' && !shape.motion && !shape.retouches;
}
