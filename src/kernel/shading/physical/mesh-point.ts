import { mix, white } from '../../math/color';
import { Vec3 } from '../../math/vec3';
import { borrow } from '../../memory/scratch';
import { Shape, ShapeKind } from '../../shapes/shape';
import { areaVector, Triangle } from '../../shapes/triangle';
import { TextureSlot } from '../../shared/kinds';
import { ImageTexture } from '../../textures/image-texture';
import { PhysicalMaterial } from './material';

/** A hit's place among its mesh's vertex attributes. Other shapes have none, and take a texture's first texel. */
@unmanaged
export class MeshPoint {
  uvs: v128 = f32x4.splat(0);
  /** How the texture coordinates change along the triangle's two edges. */
  towardB: v128 = f32x4.splat(0);
  towardC: v128 = f32x4.splat(0);
  color: v128 = f32x4.splat(0);
  /** The area that the ray stands for, over that of the parallelogram on the two edges. */
  footprint: f32 = 0;
  triangle: Triangle | null = null;

  /** All ones where the material has no such texture. */
  @inline sample(texture: ImageTexture | null): v128 {
    return texture === null
      ? f32x4.splat(1)
      : texture.sample(this.uvs, this.footprint * abs(this.spanOf(texture)));
  }

  /** The signed share of the picture that the parallelogram covers. */
  spanOf(texture: ImageTexture): f32 {
    return (
      texture.acrossOf(this.towardB) * texture.downOf(this.towardC) -
      texture.acrossOf(this.towardC) * texture.downOf(this.towardB)
    );
  }

  /** With alpha in the fourth lane. */
  baseColor(material: PhysicalMaterial): v128 {
    return f32x4.mul(
      f32x4.mul(material.baseColor, this.color),
      this.sample(material.texture(TextureSlot.BaseColor)),
    );
  }

  /** The normal, in the shape's own space, as a normal map bends it. */
  mappedNormal(texture: ImageTexture, scale: f32, normal: Vec3): Vec3 {
    const triangle = this.triangle;
    const span = this.spanOf(texture);
    if (triangle === null || span === 0) return normal;
    const toB = triangle.corner(1).minus(triangle.corner(0));
    const toC = triangle.corner(2).minus(triangle.corner(0));
    const across = toB
      .times(texture.downOf(this.towardC) / span)
      .plusScaled(toC, -texture.downOf(this.towardB) / span);
    const up = toB
      .times(texture.acrossOf(this.towardC) / span)
      .plusScaled(toC, -texture.acrossOf(this.towardB) / span);
    const tangent = across.plusScaled(normal, -across.dot(normal)).unit();
    const sideways = normal.cross(tangent);

    const slope = f32x4.sub(f32x4.mul(this.sample(texture), f32x4.splat(2)), f32x4.splat(1));
    const bent = normal
      .times(f32x4.extract_lane(slope, 2))
      .plusScaled(tangent, f32x4.extract_lane(slope, 0) * scale)
      .plusScaled(sideways, f32x4.extract_lane(slope, 1) * scale * copysign(1, sideways.dot(up)));
    return bent.dot(normal) > 0 ? bent.unit() : normal;
  }
}

/** `rayArea` is the area that the ray stands for, in the shape's own space. */
export function meshPointOn(shape: Shape, u: f64, v: f64, rayArea: f64): MeshPoint {
  const point = borrow<MeshPoint>();
  point.uvs = f32x4.splat(0);
  point.towardB = f32x4.splat(0);
  point.towardC = f32x4.splat(0);
  point.color = f32x4.splat(1);
  point.footprint = 0;
  point.triangle = null;
  if (<ShapeKind>shape.kind !== ShapeKind.Triangle) return point;

  const triangle = changetype<Triangle>(shape);
  const vertices = triangle.vertices;
  if (vertices === null) return point;
  if (vertices.colors !== 0) point.color = triangle.blend(vertices.colors, u, v);
  if (vertices.uvs === 0) return point;
  const first = triangle.blend(vertices.uvs, 0, 0);
  point.uvs = triangle.blend(vertices.uvs, u, v);
  point.towardB = f32x4.sub(triangle.blend(vertices.uvs, 1, 0), first);
  point.towardC = f32x4.sub(triangle.blend(vertices.uvs, 0, 1), first);
  point.footprint = <f32>(
    (rayArea / areaVector(triangle.corner(0), triangle.corner(1), triangle.corner(2)).length())
  );
  point.triangle = triangle;
  return point;
}

/** What a shadow ray keeps on passing a point of a surface that has holes. */
export function cutoutTransmission(material: PhysicalMaterial, shape: Shape, u: f64, v: f64): v128 {
  const alpha = f32x4.extract_lane(meshPointOn(shape, u, v, 0).baseColor(material), 3);
  return mix(white(), material.shadowTransmission, material.coverage(alpha));
}
