// Keyframes, by section 3.11 and appendix C of the glTF 2.0 specification.
import type { Accessor, GLTF } from '@gltf-transform/core';
import { FormatError, type Notify, OptionError } from '../../runtime/errors';
import { quoteName } from '../named-files';
import type { Asset } from './document';
import { finiteFloatsOf } from './values';

type Path = GLTF.AnimationChannelTargetPath;

/** What animation has changed of a node. */
export type Movement = Partial<Record<Path, number[]>>;

/** By the nodes' indices. */
export type Pose = Map<number, Movement>;

export interface Channel {
  node: number;
  path: Path;
  input?: Accessor;
  output?: Accessor;
  interpolation?: GLTF.AnimationSamplerInterpolation;
}

/** Those of the animation that `clip` names, or else of all, save one that drives something that an earlier one does. */
export function playedChannels(
  { json, accessors }: Asset,
  clip: string | undefined,
  notify: Notify,
): Channel[] {
  const all = json.animations ?? [];
  const played: Channel[] = [];
  const driven = new Set<string>();
  const unplayed: string[] = [];
  for (const animation of clip === undefined ? all : [namedAnimation(all, clip)]) {
    const channels = (animation.channels ?? []).flatMap(({ target, sampler }): Channel[] => {
      const keys = animation.samplers?.[sampler];
      if (target?.node === undefined || !target.path || !keys) return [];
      const [input, output] = [accessors[keys.input], accessors[keys.output]];
      return [{ node: target.node, path: target.path, input, output, interpolation: keys.interpolation }];
    });
    if (channels.some(({ node, path }) => driven.has(`${node} ${path}`))) {
      unplayed.push(nameOf(animation, all));
      continue;
    }
    for (const channel of channels) {
      played.push(channel);
      driven.add(`${channel.node} ${channel.path}`);
    }
  }
  if (unplayed.length > 0) {
    notify(
      `of animations that move the same parts, the first is played, and not ${unplayed.join(', ')}; --clip chooses`,
    );
  }
  return played;
}

function namedAnimation(all: GLTF.IAnimation[], clip: string): GLTF.IAnimation {
  const found = all.find(({ name }) => name === clip) ?? (/^\d+$/.test(clip) ? all[Number(clip)] : undefined);
  if (found) return found;
  const choices = all.map((animation) => nameOf(animation, all)).join(', ');
  throw new OptionError(`there is no animation ${quoteName(clip)}: the model has ${choices || 'none'}`);
}

function nameOf(animation: GLTF.IAnimation, all: GLTF.IAnimation[]): string {
  return animation.name ? quoteName(`${animation.name}`) : `number ${all.indexOf(animation)}`;
}

export function poseAt(channels: readonly Channel[], seconds: number): Pose {
  const pose: Pose = new Map();
  for (const channel of channels)
    pose.set(channel.node, { ...pose.get(channel.node), [channel.path]: sample(channel, seconds) });
  return pose;
}

/** The time of the last key. */
export function lengthOf(channels: readonly Channel[]): number {
  return channels.reduce(
    (longest, { input }) =>
      Math.max(longest, (input && finiteFloatsOf("an animation's input", input, 1).at(-1)) ?? 0),
    0,
  );
}

/** False where only cameras and lights move. */
export function movesShapes(channels: readonly Channel[], { nodes = [], skins = [] }: GLTF.IGLTF): boolean {
  const joints = new Set(skins.flatMap((skin) => skin.joints));
  const moved = new Set(channels.map(({ node }) => node));
  for (const node of moved) for (const child of nodes[node].children ?? []) moved.add(child);
  return [...moved].some((node) => nodes[node].mesh !== undefined || joints.has(node));
}

function sample({ path, input, output, interpolation }: Channel, seconds: number): number[] {
  if (!input || !output) throw new FormatError('an animation sampler needs an input and an output');
  const times = finiteFloatsOf("an animation's input", input, 1);
  const values = finiteFloatsOf("an animation's output", output, output.getElementSize());
  // A cubic key holds the tangent in, the value and the tangent out.
  const parts = interpolation === 'CUBICSPLINE' ? 3 : 1;
  const size = values.length / times.length / parts;
  if (!Number.isInteger(size)) throw new FormatError('an animation must have as many values as times');
  const part = (index: number): number[] => Array.from(values.subarray(index * size, (index + 1) * size));
  const valueAt = (key: number): number[] => part(parts === 3 ? key * 3 + 1 : key);

  // Times are single precision, so a key at 0.1 lies a little after 0.1.
  const next = times.findIndex((time) => time > Math.fround(seconds));
  if (next <= 0) return valueAt(next === 0 ? 0 : times.length - 1);
  const [from, to] = [valueAt(next - 1), valueAt(next)];
  const span = times[next] - times[next - 1];
  const t = (seconds - times[next - 1]) / span;
  if (interpolation === 'STEP') return from;
  if (parts === 1)
    return path === 'rotation' ? slerp(from, to, t) : from.map((start, i) => start + (to[i] - start) * t);
  const [leaving, arriving] = [part(next * 3 - 1), part(next * 3)];
  const ease = t * t * (3 - 2 * t);
  return from.map(
    (start, i) =>
      start + (to[i] - start) * ease + span * t * (1 - t) * ((1 - t) * leaving[i] - t * arriving[i]),
  );
}

/** The shorter way round. The result is not yet of unit length. */
function slerp(from: number[], to: number[], t: number): number[] {
  const cosine = from.reduce((sum, value, i) => sum + value * to[i], 0);
  const angle = Math.max(1e-6, Math.acos(Math.min(1, Math.abs(cosine))));
  const toShare = (cosine < 0 ? -1 : 1) * Math.sin(t * angle);
  return from.map((start, i) => start * Math.sin((1 - t) * angle) + to[i] * toShare);
}
