const MOST_REMEMBERED = 65536;

/** Makes one thing for each different list of numbers. Generated scenes repeat a few surfaces for every shape. */
export class Alike<Thing> {
  private readonly remembered = new Map<number, { values: readonly number[]; thing: Thing }>();

  constructor(private readonly make: (values: readonly number[]) => Thing) {}

  of(values: readonly number[]): Thing {
    const hash = values.reduce((sum, value) => sum * Math.PI + value);
    const known = this.remembered.get(hash);
    if (known?.values.every((value, i) => value === values[i])) return known.thing;
    const thing = this.make(values);
    if (this.remembered.size < MOST_REMEMBERED) this.remembered.set(hash, { values, thing });
    return thing;
  }
}
