import type { Fail } from './tokens';

interface Conditional {
  /** Of its `#if`. */
  offset: number;
  isTaking: boolean;
  /** No later branch can be taken. */
  isSettled: boolean;
  hasElse: boolean;
}

/** The `#if` groups that are open in one file. A test is run only where its answer matters. */
export class Conditionals {
  private readonly open: Conditional[] = [];

  constructor(private readonly fail: Fail) {}

  get isTaking(): boolean {
    return this.open.at(-1)?.isTaking ?? true;
  }

  get unclosedOffset(): number | undefined {
    return this.open.at(-1)?.offset;
  }

  begin(offset: number, test: () => boolean): void {
    const isTaking = this.isTaking && test();
    this.open.push({ offset, isTaking, isSettled: isTaking || !this.isTaking, hasElse: false });
  }

  /** `#else` has no test. */
  branch(test?: () => boolean): void {
    const group = this.open.at(-1) ?? this.fail('this branch has no #if');
    if (group.hasElse) this.fail('this branch comes after the #else');
    group.isTaking = !group.isSettled && (test?.() ?? true);
    group.isSettled ||= group.isTaking;
    group.hasElse = !test;
  }

  end(): void {
    if (!this.open.pop()) this.fail('this #endif has no #if');
  }
}
