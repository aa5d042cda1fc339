import { BlendMap } from './blend-map';
import { Tint } from './tint';

/** A map whose entries are plain colours. */
@unmanaged
export class ColorMap extends BlendMap {
  @inline colorAt(value: f64, out: Tint): void {
    const stop = this.find(value);
    const share = stop.shareAt(value);
    if (share > 0) out.setBetween(changetype<Tint>(stop.entry), changetype<Tint>(stop.next.entry), share);
    else out.copy(changetype<Tint>(stop.entry));
  }
}
