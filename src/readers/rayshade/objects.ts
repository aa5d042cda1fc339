import { gather } from './facets';
import type { Figure, Group } from './figure';
import type { Input } from './input';
import { quoteToken } from './preprocessor/source-file';
import { PRIMITIVES } from './primitives';
import { parseTextures } from './textures';
import { parseTransforms, TRANSFORMS } from './transforms';

/** Plain lists and names cost the tracer no level, so they may go deeper than its own limit. */
const MAX_NESTING = 500;
const OPERATIONS = { union: 'union', intersect: 'intersection', difference: 'difference' } as const;
const OTHER_OBJECTS = new Set(['object', 'heightfield', 'list', 'grid', ...Object.keys(OPERATIONS)]);
const MODIFIERS = new Set(['texture', ...Object.keys(TRANSFORMS)]);

/** Reads objects, and the statements that may stand among them. */
export class Objects {
  private readonly named = new Map<string, Group>();
  private depth = 0;

  constructor(private readonly input: Input) {}

  /** Adds to `figures` whatever the statement draws. Returns false if none of these statements comes next. */
  statement(figures: Figure[], areOperands = false): boolean {
    const { scanner, surfaces } = this.input;
    if (Object.hasOwn(PRIMITIVES, scanner.peek()) || OTHER_OBJECTS.has(scanner.peek())) {
      const figure = this.instance();
      if (figure && (areOperands || !gather(figures.at(-1), figure))) figures.push(figure);
    } else if (scanner.takes('surface')) surfaces.define();
    else if (scanner.takes('applysurf')) surfaces.current = surfaces.surface();
    else if (scanner.takes('name')) this.name(scanner.name("the object's name"), this.instance());
    else return false;
    return true;
  }

  /** What follows `define NAME` in the older form that ends with `defend`. */
  defineList(name: string): void {
    this.name(name, this.aggregate('defend'));
  }

  /** An object that has been dropped keeps its name, and draws nothing. */
  private name(name: string, figure?: Figure): void {
    this.named.set(name, this.group(figure ? [figure] : [], { uses: 0 }));
  }

  private instance(): Figure | undefined {
    const figure = this.form();
    if (!MODIFIERS.has(this.input.scanner.peek())) return figure;
    const steps = parseTransforms(this.input);
    const textures = parseTextures(this.input);
    return figure && this.group([figure], { steps, textures });
  }

  private form(): Figure | undefined {
    const { scanner, numbers, surfaces, files } = this.input;
    const start = scanner.start();
    const keyword = scanner.peek();
    const parse = scanner.takesFrom(PRIMITIVES);
    if (parse) {
      const figure = parse(this.input, surfaces.optional());
      if (!figure) scanner.remark(`this ${keyword} is degenerate, and is not drawn`, start);
      return figure;
    }
    if (!OTHER_OBJECTS.has(scanner.word())) scanner.expected('an object', start);
    if (keyword === 'object') return this.use();
    if (keyword === 'heightfield') {
      return { kind: 'mesh', material: surfaces.beforeName() ?? surfaces.current, ...files.heightField() };
    }
    if (keyword === 'grid') numbers.vector("three numbers for the grid's size");
    if (keyword === 'list' || keyword === 'grid') return this.aggregate('end');
    const group = this.aggregate('end', true);
    if (group.members.length === 2)
      return { ...group, operation: OPERATIONS[keyword as keyof typeof OPERATIONS] };
    scanner.remark(`'${keyword}' takes two objects but has ${group.members.length}, and is not drawn`, start);
    return undefined;
  }

  private use(): Group {
    const { scanner, surfaces } = this.input;
    const material = surfaces.beforeName() ?? surfaces.current;
    const start = scanner.start();
    const name = scanner.name("an object's name");
    const named = this.named.get(name) ?? scanner.fail(`there is no object ${quoteToken(name)}`, start);
    named.uses = (named.uses ?? 0) + 1;
    return this.group([named], { material });
  }

  private aggregate(closer: string, areOperands = false): Group {
    const { scanner, surfaces } = this.input;
    this.checkNesting(++this.depth);
    const material = surfaces.current;
    surfaces.current = undefined;
    const members: Figure[] = [];
    while (!scanner.takes(closer)) {
      if (!this.statement(members, areOperands))
        scanner.expected(`an object, 'surface', 'applysurf', 'name' or '${closer}'`);
    }
    surfaces.current = material;
    this.depth--;
    return this.group(members, { material });
  }

  private group(members: Figure[], traits: Partial<Group>): Group {
    const height =
      1 + members.reduce((most, member) => Math.max(most, member.kind === 'group' ? member.height : 0), 0);
    this.checkNesting(height);
    return { kind: 'group', members, height, ...traits };
  }

  private checkNesting(levels: number): void {
    if (levels > MAX_NESTING)
      this.input.scanner.fail(`objects are nested past the limit of ${MAX_NESTING} levels`);
  }
}
