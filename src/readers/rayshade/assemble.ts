// Figures become shapes. Only a transform, a texture, or a name that is drawn more than once costs an instance.

import { type Matrix, mat4 } from '../../scene/matrix';
import type { MediaMaterial } from '../../scene/media-material';
import type { Instance, Shape } from '../../scene/shape';
import type { Figure, Group } from './figure';
import { IDENTITY, type Step } from './transforms';

export class Assembler {
  private readonly shared = new Map<Group, readonly Shape[]>();

  constructor(private readonly placementsOf: (steps: readonly Step[]) => Matrix[]) {}

  shapesOf(figures: readonly Figure[]): Shape[] {
    const shapes: Shape[] = [];
    for (const figure of figures) this.add(shapes, figure);
    return shapes;
  }

  /** `outer` is the material for whatever has none. */
  private add(shapes: Shape[], figure: Figure, outer?: MediaMaterial): void {
    if (figure.kind === 'group') this.addGroup(shapes, figure, figure.material ?? outer);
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
      motion = motion.map((outer) => mat4.multiply([], outer, worldFromObject));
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
}

function isPlainInstance(shape: Shape): shape is Instance {
  return shape.kind === 'instance' && !shape.motion && !shape.retouches;
}
