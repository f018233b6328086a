// The types by which abi.ts describes a struct.

export interface FieldTypes {
  u32: number;
  i32: number;
  f64: number;
  u64: bigint;
  u128: bigint;
  /** A pointer to a text. */
  text: string;
  /** An array of char. */
  chars: string;
  square: [number, number];
}
export type Kind = keyof FieldTypes;

export const BYTES = { u32: 4, i32: 4, f64: 8, u64: 8, u128: 16, text: 4, chars: 1, square: 8 };

type Field = readonly [kind: Kind, offset: number, length?: number];
type ValueOf<F extends Field> = F[2] extends number ? FieldTypes[F[0]][] : FieldTypes[F[0]];

export interface Struct {
  bytes: number;
  fields: Record<string, Field>;
}

export type Values<S extends Struct> = { [Name in keyof S["fields"]]: ValueOf<S["fields"][Name]> };
