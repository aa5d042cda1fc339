// This file is both TypeScript and AssemblyScript.

/** What a hypercomplex Julia set repeats. */
export enum ComplexMap {
  Square,
  Reciprocal,
  Power,
  Exp,
  Log,
  Sinh,
  Cosh,
  Tanh,
  Asinh,
  Acosh,
  Atanh,
  Sin,
  Cos,
  Tan,
  Asin,
  Acos,
  Atan,
}
