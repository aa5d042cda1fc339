import { DEFAULT_MEDIA_MATERIAL, type MediaMaterial } from '../../scene/media-material';
import { BLACK } from '../../scene/vector';
import type { Numbers } from './numbers';
import { quoteToken } from './preprocessor/source-file';
import type { Scanner } from './scanner';

/** What a list of components starts from. */
const BLANK: MediaMaterial = {
  ...DEFAULT_MEDIA_MATERIAL,
  ambient: BLACK,
  diffuse: BLACK,
  specular: BLACK,
  shininess: 15,
  backShininess: 15,
};

type Component = (numbers: Numbers) => Partial<MediaMaterial>;

const reflect: Component = (numbers) => ({ reflection: numbers.number('the reflectivity') });
const transp: Component = (numbers) => ({ transparency: numbers.number('the transparency') });
const translu: Component = (numbers) => ({
  translucency: numbers.number('the translucency'),
  backDiffuse: numbers.vector('three numbers for the translucent colour'),
  backShininess: numbers.number('the power of the translucent highlight'),
});

const COMPONENTS: Record<string, Component> = {
  ambient: (numbers) => ({ ambient: numbers.vector('three numbers for the ambient colour') }),
  diffuse: (numbers) => ({ diffuse: numbers.vector('three numbers for the diffuse colour') }),
  specular: (numbers) => ({ specular: numbers.vector('three numbers for the specular colour') }),
  specpow: (numbers) => ({ shininess: numbers.number("the highlight's power") }),
  body: (numbers) => ({ body: numbers.vector('three numbers for the body colour') }),
  extinct: (numbers) => ({ clarity: numbers.checked('the extinction', 'at least 0', (share) => share >= 0) }),
  index: (numbers) => ({ refractiveIndex: numbers.number('the index of refraction') }),
  noshadow: () => ({ isUnshadowed: true }),
  reflect,
  reflective: reflect,
  transp,
  transparent: transp,
  translu,
  translucency: translu,
};

export class Surfaces {
  /** What `applysurf` has set in the aggregate that is being read. */
  current?: MediaMaterial;
  private readonly named = new Map<string, MediaMaterial>();

  constructor(
    private readonly scanner: Scanner,
    private readonly numbers: Numbers,
  ) {}

  /** What follows `surface`. */
  define(): void {
    const start = this.scanner.start();
    const name = this.scanner.name("the surface's name");
    if (this.named.has(name)) this.scanner.remark(`the surface ${quoteToken(name)} is defined again`, start);
    this.named.set(name, this.atSurface() ? this.surface() : BLANK);
  }

  surface(): MediaMaterial {
    const { scanner } = this;
    const base = this.atComponent() ? BLANK : this.base();
    if (scanner.atNumber() || !this.atComponent()) return base;
    const material = { ...base };
    for (let read = scanner.takesFrom(COMPONENTS); read; read = scanner.takesFrom(COMPONENTS))
      Object.assign(material, read(this.numbers));
    return material;
  }

  /** The surface that comes next, or else the current one. */
  optional(): MediaMaterial | undefined {
    return this.scanner.atNumber() ? this.current : this.surface();
  }

  /** A surface that stands before the name of an object or a file. */
  beforeName(): MediaMaterial | undefined {
    const { scanner } = this;
    if (!scanner.atName()) return this.atSurface() ? this.surface() : undefined;
    const start = scanner.offset;
    scanner.fileName('a name');
    const isSurface = this.atComponent() || scanner.atFileName();
    scanner.offset = start;
    return isSurface ? this.surface() : undefined;
  }

  private base(): MediaMaterial {
    const { scanner } = this;
    if (scanner.takes('cursurf')) return this.current ?? DEFAULT_MEDIA_MATERIAL;
    const start = scanner.offset;
    const name = scanner.peek();
    const material = this.named.get(name);
    if (!material && !scanner.atName()) scanner.expected('a surface or a number');
    scanner.word();
    return material ?? scanner.fail(`there is no surface ${quoteToken(name)}`, start);
  }

  private atComponent(): boolean {
    return Object.hasOwn(COMPONENTS, this.scanner.peek());
  }

  private atSurface(): boolean {
    return this.atComponent() || this.scanner.atName() || this.scanner.peek() === 'cursurf';
  }
}
