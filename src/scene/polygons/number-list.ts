/** A typed array that grows. */
export class NumberList<Items extends Float64Array | Int32Array> {
  length = 0;
  private items: Items;

  constructor(private readonly ArrayType: new (length: number) => Items) {
    this.items = new ArrayType(256);
  }

  push(value: number): void {
    if (this.length === this.items.length) {
      const larger = new this.ArrayType(this.length * 2);
      larger.set(this.items);
      this.items = larger;
    }
    this.items[this.length++] = value;
  }

  at(index: number): number {
    return this.items[index];
  }

  /** Shares the list's memory. */
  toArray(): Items {
    return this.items.subarray(0, this.length) as Items;
  }
}

export type Reals = NumberList<Float64Array>;
export type Integers = NumberList<Int32Array>;

export function reals(): Reals {
  return new NumberList<Float64Array>(Float64Array);
}

export function integers(): Integers {
  return new NumberList<Int32Array>(Int32Array);
}
