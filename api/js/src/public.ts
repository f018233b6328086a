// All that the package exports besides `load`.

export { type ErrorCode, NQueensError } from "./errors.js";
export type { Queens } from "./queens.js";
export type { LoadOptions } from "./start.js";
export type * from "./large_types.js";
export type * from "./play_types.js";
export type * from "./record_types.js";
export type * from "./text_types.js";
export type * from "./types.js";
