import { type Bounds, byAxis } from '../../scene/bounds';
import { columnsOf } from '../../scene/matrix';
import type { MeshData, Shape } from '../../scene/shape';
import { type Form, formOf, levelsOf } from '../../scene/tessellate/forms';
import type { Tracer } from '../tracer';
import { uploadGroup } from '../upload/shapes';
import { contourForm, reachesFar } from './contours';
import type { FacetRules } from './rules';
import { uploadStyle } from './styles';

const NONE = 0;

/** What a shape of the scene has become in the kernel. */
interface Member {
  shape: Shape;
  listing: number;
}

interface Group {
  /** Those that have no notes yet. */
  members: Member[];
  listedCount: number;

  /** The groups of its instances and solids, and whether those are framed if they say. */
  inner: { address: number; isFramed?: boolean }[];
  /** Those whose facets have not been needed yet. */
  uncut: Member[];
  /** What the user should know of the facets that have been made. */
  faults: Set<string>;
}

/** Gives the kernel's shapes what the rasteriser needs: their facets and styles. Make it before any shape is built. */
export class Facets {
  private readonly groups = new Map<number, Group>();
  private readonly addresses = new Map<readonly Shape[], number>();
  private readonly patches = new Map<string, number>();

  constructor(
    private readonly tracer: Tracer,
    readonly rules: FacetRules,
  ) {
    tracer.onShape = (list, shape) => {
      const address = tracer.api.collectingGroup();
      const group = this.groupAt(address);
      const listing = tracer.api.listShapes(group.listedCount);
      const count = tracer.api.listedCount(listing);
      if (count > 0) group.members.push({ shape, listing });
      group.listedCount += count;
      this.addresses.set(list, address);
    };
  }

  /**
   * For the scene's own list, once it is built. Shapes that the z-buffer can solve are cut into facets only if these
   * are to be seen. Returns what is amiss with them.
   */
  prepare(shapes: readonly Shape[], showsFacets: boolean): Set<string> {
    const faults = new Set<string>();
    const visited = new Set<string>();
    const visit = (address: number, isFramed: boolean): void => {
      if (visited.size === visited.add(`${address} ${isFramed}`).size) return;
      const group = this.noted(address);
      const isNeeded = ({ shape }: Member): boolean => showsFacets || (framesFacets(shape) ?? isFramed);
      for (const member of group.uncut.filter(isNeeded)) this.cut(member, group.faults);
      group.uncut = group.uncut.filter((member) => !isNeeded(member));
      if (showsFacets) for (const fault of group.faults) faults.add(fault);
      for (const inner of group.inner) visit(inner.address, inner.isFramed ?? isFramed);
    };
    visit(this.addresses.get(shapes) ?? NONE, false);
    return faults;
  }

  private groupAt(address: number): Group {
    const group = this.groups.get(address) ?? {
      members: [],
      listedCount: 0,
      inner: [],
      uncut: [],
      faults: new Set(),
    };
    this.groups.set(address, group);
    return group;
  }

  private noted(address: number): Group {
    const group = this.groupAt(address);
    for (const member of group.members.splice(0)) this.note(member, group);
    return group;
  }

  private note(member: Member, group: Group): void {
    const { api } = this.tracer;
    const { shape, listing } = member;
    const first = api.listedShape(listing, 0);
    const inner = api.listedCount(listing) === 1 ? api.groupWithin(first) : NONE;
    const isOpen = this.groups.has(inner);
    const style = shape.facetStyle ? uploadStyle(this.tracer, shape.facetStyle) : NONE;
    const note = api.createNote(style, this.rules.hasFronts && !('sides' in shape && shape.sides), isOpen);
    const areTriangles = api.noteShapes(listing, note);

    if (isOpen) group.inner.push({ address: inner, isFramed: framesFacets(shape) });
    else if (!areTriangles) {
      const form = formOf(shape, this.rules.poles);
      if (form && !form.isRough) this.attach(first, form);
      else group.uncut.push(member);
    } else if (shape.kind === 'polygon') api.joinIntoFacet(listing, note);
    else if (shape.kind === 'mesh') this.joinFacets(listing, note, shape);
  }

  private joinFacets(listing: number, note: number, { facetSizes, indices }: MeshData): void {
    if (!facetSizes) return;
    const [sizesAt, indicesAt] = this.tracer.stageIndexed(facetSizes, indices ?? []);
    this.tracer.api.joinIntoFacets(listing, note, sizesAt, facetSizes.length, indices ? indicesAt : NONE);
  }

  private cut({ shape, listing }: Member, faults: Set<string>): void {
    const { api } = this.tracer;
    const [min, max] = [0, 1].map((side) => byAxis((axis) => api.listedBound(listing, axis, side)));
    const bounds: Bounds = { min, max };
    const standard = formOf(shape, this.rules.poles);
    const name = shape.kind === 'combination' ? `CSG ${shape.operation}` : shape.kind;
    for (let index = 0; index < api.listedCount(listing); index++) {
      const address = api.listedShape(listing, index);
      const contour = standard ? undefined : contourForm(this.tracer, address, bounds);
      const form = standard ?? contour;
      if (form) this.attach(address, form);
      else faults.add(`a shape (${name}) is too thin or too sparse to be cut into facets, and is not drawn`);
      if (contour?.hasThinParts)
        faults.add(
          `a shape (${name}) has parts that are thinner than its facets, and may be broken or missing; the zbuffer renderer draws them whole`,
        );
      if (contour && reachesFar(bounds))
        faults.add(`a shape (${name}) has no known bounds, and is cut into facets only near its origin`);
    }
  }

  private attach(shape: number, form: Form): void {
    const patch = this.patches.get(form.key ?? '') ?? this.createPatch(form);
    if (form.key) this.patches.set(form.key, patch);
    this.tracer.api.setPatch(shape, patch, this.tracer.stage(columnsOf(form.ownFromForm)), form.misfit ?? 0);
  }

  private createPatch(form: Form): number {
    return levelsOf(form).reduceRight((finer, { mesh: { positions, indices, facetSizes }, error }) => {
      const group = uploadGroup(this.tracer, [{ kind: 'mesh', positions, indices, facetSizes }]);
      this.noted(group);
      return this.tracer.api.createPatch(group, error, finer, form.isRough ?? false);
    }, NONE);
  }
}

function framesFacets({ facetStyle }: Shape): boolean | undefined {
  return facetStyle && facetStyle.frame !== undefined;
}
