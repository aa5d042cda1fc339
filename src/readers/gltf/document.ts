import { unescape as unescapeUri } from 'node:querystring';
import {
  type Accessor,
  type Camera,
  type Document,
  GLB_BUFFER,
  type GLTF,
  type JSONDocument,
  Logger,
  type Mesh,
  PlatformIO,
} from '@gltf-transform/core';
import {
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRMaterialsEmissiveStrength,
  KHRMaterialsIOR,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMaterialsSpecular,
  KHRMaterialsTransmission,
  KHRMaterialsUnlit,
  KHRMaterialsVolume,
  KHRTextureTransform,
} from '@gltf-transform/extensions';
import { FormatError, type Notify } from '../../runtime/errors';
import { type NamedFiles, quoteName } from '../named-files';
import { checkHeap, checkReferences, checkSizes } from './check';
import type { Container } from './container';

const EXTENSIONS = [
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRMaterialsEmissiveStrength,
  KHRMaterialsIOR,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMaterialsSpecular,
  KHRMaterialsTransmission,
  KHRMaterialsUnlit,
  KHRMaterialsVolume,
  KHRTextureTransform,
];

const KNOWN_NAMES: string[] = [
  ...EXTENSIONS.map((extension) => extension.EXTENSION_NAME),
  // These need nothing of the library. A primitive's own material is its default variant.
  'EXT_mesh_gpu_instancing',
  'EXT_texture_webp',
  'KHR_lights_punctual',
  'KHR_materials_variants',
  'KHR_mesh_quantization',
  'KHR_meshopt_compression',
  'KHR_node_visibility',
];

/** The library's node takes 4 kB and is slow to make, so nodes and all that refers to them are read from the JSON. */
const NOT_FOR_THE_LIBRARY = { nodes: [], scenes: [], scene: undefined, skins: [], animations: [] };

/** A file's JSON, and the library's objects for the indices in it. */
export interface Asset {
  json: GLTF.IGLTF;
  document: Document;
  accessors: Accessor[];
  meshes: Mesh[];
  cameras: Camera[];
}

/** Is handed every buffer, so that the library itself opens no file and no connection. */
class MemoryIO extends PlatformIO {
  protected readURI = (uri: string): never => {
    throw new Error(`${uri} was not read beforehand`);
  };
  protected resolve = (_base: string, path: string): string => path;
  protected dirname = (): string => '';
}

/** Reads the buffers. Pictures in files of their own are left until they are drawn. */
export async function readAsset(
  { json, binary }: Container,
  files: NamedFiles,
  notify: Notify,
): Promise<Asset> {
  checkReferences(json);
  checkHeap(json);
  renameMeshopt(json);
  const resources: Record<string, Uint8Array> = {};
  const bufferSizes = (json.buffers ?? []).map((buffer, index) => {
    // A fallback holds, unpacked, what we unpack ourselves.
    const isFallback = (buffer.extensions?.EXT_meshopt_compression as { fallback?: boolean })?.fallback;
    const inFile = index === 0 ? binary : undefined;
    const bytes = buffer.uri === undefined || isFallback ? inFile : readBuffer(buffer.uri, files);
    buffer.uri = index === 0 ? GLB_BUFFER : `buffer ${index}`;
    resources[buffer.uri] = bytes ?? new Uint8Array();
    return resources[buffer.uri].length;
  });
  checkSizes(json, bufferSizes);

  const extensionsUsed = [...new Set([...(json.extensionsUsed ?? []), ...(json.extensionsRequired ?? [])])];
  for (const name of extensionsUsed.filter((name) => !KNOWN_NAMES.includes(name)))
    notify(`the extension ${quoteName(name)} is not supported, and the model is drawn without it`);
  giveEachTextureAnImage(json);

  const io = new MemoryIO().setLogger(new Logger(Logger.Verbosity.SILENT));
  io.registerExtensions(EXTENSIONS).registerDependencies(await loadDecoders(extensionsUsed));
  const images = json.images?.map((image) =>
    image.bufferView === undefined ? { uri: '' } : { bufferView: image.bufferView },
  );
  const document = await io.readJSON({
    json: {
      ...json,
      ...NOT_FOR_THE_LIBRARY,
      asset: { version: '2.0' },
      images,
      extensionsUsed,
      extensionsRequired: [],
    },
    resources: resources as JSONDocument['resources'],
  });
  const root = document.getRoot();
  return {
    json,
    document,
    accessors: root.listAccessors(),
    meshes: root.listMeshes(),
    cameras: root.listCameras(),
  };
}

/** The contents of a `data:` URI, or of the file that any other names. */
export function readUri(uri: string, files: NamedFiles): Uint8Array | undefined {
  if (isDataUri(uri)) return Buffer.from(uri.slice(uri.indexOf(',') + 1), 'base64');
  const name = unescapeUri(uri).replace(/^file:\/\/(?=\/)/i, '');
  // Not every exporter escapes a name's percent signs.
  return (files.read(name) ?? (name === uri ? undefined : files.read(uri)))?.bytes;
}

export function isDataUri(uri: string): boolean {
  return /^data:/i.test(uri);
}

function readBuffer(uri: string, files: NamedFiles): Uint8Array {
  const bytes = readUri(uri, files);
  if (!bytes) throw new FormatError(`the model's data, ${quoteName(uri)}, is missing or unreadable`);
  return bytes;
}

/** The decoder reads both meshopt extensions, but the library knows only the older name. */
function renameMeshopt(json: GLTF.IGLTF): void {
  const [newer, older] = ['KHR_meshopt_compression', EXTMeshoptCompression.EXTENSION_NAME];
  if (!json.extensionsUsed?.includes(newer)) return;
  json.extensionsUsed.push(older);
  for (const { extensions } of [...(json.buffers ?? []), ...(json.bufferViews ?? [])])
    if (extensions?.[newer]) extensions[older] = extensions[newer];
}

/** WebP and other pictures are named in an extension. One that we cannot decode is then reported as any other. */
function giveEachTextureAnImage(json: GLTF.IGLTF): void {
  json.images ??= [];
  for (const texture of json.textures ?? []) {
    const others = (texture.extensions ?? {}) as Record<string, { source?: number }>;
    const source = texture.source ?? (others.EXT_texture_webp ?? Object.values(others)[0])?.source;
    texture.source = source !== undefined && json.images[source] ? source : json.images.push({}) - 1;
  }
}

async function loadDecoders(extensionsUsed: string[]): Promise<Record<string, unknown>> {
  const decoders: Record<string, unknown> = {};
  if (extensionsUsed.includes(KHRDracoMeshCompression.EXTENSION_NAME)) {
    const { default: createDecoder } = await import('draco3dgltf/draco_decoder_gltf_nodejs.js');
    const { bundledCodec } = await import('../../formats/rgba/library');
    decoders['draco3d.decoder'] = await createDecoder(bundledCodec('draco_decoder_gltf.wasm'));
  }
  if (extensionsUsed.includes(EXTMeshoptCompression.EXTENSION_NAME)) {
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    decoders['meshopt.decoder'] = MeshoptDecoder;
  }
  return decoders;
}
