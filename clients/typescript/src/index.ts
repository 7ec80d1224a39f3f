// The Gamenight SDK. Every schema of the API is exported as a type under its own name.

export { Client } from "./client.js";
export type { ClientOptions, RequestOptions } from "./connection.js";
export { Context } from "./context.js";
export { GamenightError } from "./errors.js";
export type * from "./generated/schema.js";
export { type Choose, Runner, type RunnerOptions } from "./runner.js";
export type { Answer, Arguments, MoveOf, OperationId, OptionsOf, RulesetId, StreamMessage, ViewOf } from "./types.js";
