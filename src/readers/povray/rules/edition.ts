/** What a rule may depend on. */
export interface Edition {
  /** The scene is drawn as POV-Ray 3.0 drew it. Otherwise as 3.7 does, under `version`. */
  isOriginal: boolean;
  /** The current `#version`. An include may raise it above 3.0 even in an original scene. */
  version: number;
}
