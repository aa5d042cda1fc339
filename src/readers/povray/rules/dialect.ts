import { type Rules, rulesOf } from './rules';

export const ORIGINAL_VERSION = 3.0;
/** What is tried, in turn, for a scene that states no version and is not in 3.0's language. */
export const OLDER_VERSIONS = [2.0, 1.0] as const;
/** What POV-Ray 3.7 assumes of a scene that does not say. */
export const UNSTATED_VERSION = 3.62;
const NEWEST_VERSION = 3.7;

/** Thrown when a scene that was taken for 3.0's turns out to be later. */
export class LaterSyntax {}

/** Which POV-Ray a scene was written for, and the `#version` in force. */
export class Dialect {
  readonly isOriginal: boolean;
  rules: Rules;
  /** The scene has used a keyword that came after the version at which it was started. */
  hasNewerKeywords = false;
  /** A vector has been read that 1.0 may have meant otherwise. */
  hasDoubtfulVector = false;
  private isStated = false;

  /** `isSettled` says that the version is no guess. */
  constructor(
    public version: number,
    public isSettled: boolean,
  ) {
    this.isOriginal = version < 3.1;
    this.rules = rulesOf(this);
  }

  /** POV-Ray 3.7 gives a scene that states no version its own number, though not its own rules. */
  get reportedVersion(): number {
    return this.version === UNSTATED_VERSION && !this.isStated ? NEWEST_VERSION : this.version;
  }

  /** Returns a remark if the version is one that we do not know. */
  setVersion(stated: number, isInScene: boolean): string | undefined {
    const version = Math.round(stated * 100) / 100;
    if (isInScene && version >= 3.1 && this.isOriginal && !this.isStated) throw new LaterSyntax();
    this.isStated ||= isInScene;
    this.isSettled ||= isInScene;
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

  noteNewerKeyword(): void {
    if (!this.isSettled) this.hasNewerKeywords = true;
  }

  /** An include may have stated the version for the whole scene. */
  finish(): void {
    if (this.version >= 3.1) this.startOverUnlessSettled();
  }

  private startOverUnlessSettled(): void {
    if (!this.isSettled) throw new LaterSyntax();
  }
}
