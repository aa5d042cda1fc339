/** A number that is known now, or one that changes with time. */
export type Quantity = number | { slot: number };

/** Gives any quantity's value at one moment. */
export type Moment = (quantity: Quantity) => number;

export const TIME: Quantity = { slot: 0 };
export const FRAME: Quantity = { slot: 1 };

/** The calculations that wait for a time. Each uses only earlier ones, so a moment works each out once. */
export class Timeline {
  /** Whether any moment has been asked for a value that changes. */
  isConsulted = false;
  private readonly steps: { apply: (...args: number[]) => number; args: Quantity[] }[] = [];

  calculate(apply: (...args: number[]) => number, ...args: Quantity[]): Quantity {
    if (args.every(isSteady)) return apply(...args);
    return { slot: 1 + this.steps.push({ apply, args }) };
  }

  at(time: number, frame: number): Moment {
    const values = [time, frame];
    const moment: Moment = (quantity) => (isSteady(quantity) ? quantity : values[quantity.slot]);
    for (const { apply, args } of this.steps) values.push(apply(...args.map(moment)));
    return (quantity) => {
      this.isConsulted ||= !isSteady(quantity);
      return moment(quantity);
    };
  }
}

export function isSteady(quantity: Quantity): quantity is number {
  return typeof quantity === 'number';
}
