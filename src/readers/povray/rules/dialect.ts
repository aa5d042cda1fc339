import { type Rules, rulesOf } from './rules';

const ORIGINAL_VERSION = 3.0;
/** What POV-Ray 3.7 assumes of a scene that does not say. */
const UNSTATED_VERSION = 3.62;
const NEWEST_VERSION = 3.7;

/** Thrown when a scene that was taken for 3.0's turns out to be later. */
export class LaterSyntax {}

/** Which POV-Ray a scene was written for, and the `#version` in force. */
export class Dialect {
  version: number;
  rules: Rules;
  private isSettled: boolean;

  constructor(readonly isOriginal: boolean) {
    this.version = isOriginal ? ORIGINAL_VERSION : UNSTATED_VERSION;
    this.rules = rulesOf(this);
    this.isSettled = !isOriginal;
  }

  /** Returns a remark if the version is one that we do not know. */
  setVersion(stated: number, isInScene: boolean): string | undefined {
    const version = Math.round(stated * 100) / 100;
    if (isInScene && version >= 3.1) this.startOverUnlessSettled();
    if (isInScene) this.isSettled = true;
    this.version = version;
    this.rules = rulesOf(this);
    return version > NEWEST_VERSION
      ? `#version ${version} is read by the rules of ${NEWEST_VERSION}`
      : undefined;
  }

  /** Today's standard includes state their own version, so their syntax says nothing of the scene's. */
  noteLaterSyntax(): void {
    if (this.version < 3.1) this.startOverUnlessSettled();
  }

  /** An include may have stated the version for the whole scene. */
  finish(): void {
    if (this.version >= 3.1) this.startOverUnlessSettled();
  }

  private startOverUnlessSettled(): void {
    if (!this.isSettled) throw new LaterSyntax();
  }
}
