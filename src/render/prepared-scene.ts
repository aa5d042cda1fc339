import { isDeepStrictEqual } from 'node:util';
import type { LineRange } from '../picture/line-range';
import type { Scene } from '../scene/scene';
import type { RenderOptions } from './options';
import type { Facets } from './raster/facets';
import { facetRulesOf } from './raster/rules';
import { TraceJob } from './trace-job';
import type { Tracer } from './tracer';
import { meterLights } from './upload/lights';
import { antialiased, uploadSampling } from './upload/sampling';
import { uploadScene } from './upload/scene';

/** Leftovers of earlier scenes may take this much, beyond the size of the first. */
const SPARE_BYTES = 2 ** 21;

/** One picture that is asked for. */
export interface Order {
  scene: Scene;
  lines: readonly LineRange[];
  threads: number;
  options: RenderOptions;
  /** Loaded only for a picture that has facets to draw or mark. */
  raster?: typeof import('./raster/upload');
}

export interface PreparedJob {
  job: TraceJob;
  /** One for each worker. */
  scratches: number[];
  lightScale: number;
}

/** A tracer's memory: first what may serve many pictures, and above it what lasts for one. */
export class PreparedScene {
  private readonly scratches: number[] = [];
  private readonly emptyMark: number;
  private firstMark = 0;
  private pictureMark = 0;
  private shapeRules?: string;
  private shapes?: Scene['shapes'];
  private facets?: Facets;

  constructor(readonly tracer: Tracer) {
    this.emptyMark = tracer.api.arenaMark();
  }

  /** False if what it holds is of no use to the scene, or is mostly left over from earlier ones. */
  suits({ scene, options, raster }: Order): boolean {
    const leftovers = this.pictureMark - this.firstMark;
    return (
      this.shapeRules === shapeRulesOf(scene, options) &&
      (!raster || isDeepStrictEqual(this.facets?.rules, facetRulesOf(scene, options.twoSided))) &&
      leftovers <= this.firstMark - this.emptyMark + SPARE_BYTES
    );
  }

  prepare({ scene, lines, threads, options, raster }: Order): PreparedJob {
    const { api } = this.tracer;
    if (this.pictureMark > 0) api.rewindArena(this.pictureMark);
    // A failure may leave half a scene, which suits no other.
    this.shapeRules = undefined;
    this.tracer.startThread();
    if (raster) this.facets ??= new raster.Facets(this.tracer, facetRulesOf(scene, options.twoSided));
    uploadScene(this.tracer, scene, options);
    const lightScale = this.scaleLights(scene, options);
    const sceneMark = api.arenaMark();
    if (this.facets) raster?.uploadRaster(api, this.facets, scene, options);
    while (this.scratches.length < threads - 1) this.scratches.push(api.allocateScratch());
    this.pictureMark = api.arenaMark();
    // What is added for shapes that were there before is no leftover.
    if (this.firstMark === 0) this.firstMark = this.pictureMark;
    else if (scene.shapes === this.shapes) this.firstMark += this.pictureMark - sceneMark;
    this.shapes = scene.shapes;

    const samples = (options.renderer ?? 'trace') === 'trace' ? options.samples : 1;
    uploadSampling(
      api,
      samples === undefined
        ? antialiased(scene.sampling, options.antialias)
        : { kind: 'fixed', count: samples },
    );
    const job = new TraceJob(this.tracer, scene.size, lines);
    this.shapeRules = shapeRulesOf(scene, options);
    return { job, scratches: this.scratches.slice(0, threads - 1), lightScale };
  }

  private scaleLights({ shading, size }: Scene, options: RenderOptions): number {
    if (shading.model !== 'physical' || !shading.meteredLevel) return 1;
    const scale = options.lightScale ?? meterLights(this.tracer.api, size, shading.meteredLevel);
    this.tracer.api.scaleLights(scale);
    return scale;
  }
}

/** All that decides how a list of shapes is built, besides the list. */
function shapeRulesOf({ shading, lights }: Scene, { twoSided = false }: RenderOptions): string {
  // A material holds copies of its own lamps.
  const areOwnLampsSoft =
    shading.model === 'layered' &&
    !shading.hasSharpShadows &&
    lights.some((light) => light.kind === 'lamp' && light.isLocal && light.area);
  return `${shading.model} ${twoSided} ${areOwnLampsSoft}`;
}
