// Types worked out from the generated ones, so that a new operation or game needs no line here.

import type { StreamMessages } from "./generated/operations.js";
import type { operations, UnknownView, View } from "./generated/schema.js";

export type OperationId = keyof operations;

/** A body that is sent as it is, such as a CSV file or a zip. */
export type FileBody = string | Blob | BufferSource | FormData;

/** The fields of a group of parameters, or none where the generator wrote `never`. */
type Fields<Group> = [NonNullable<Group>] extends [never] ? unknown : NonNullable<Group>;

type BodyOf<Content> = {
  [Kind in keyof Content]: Kind extends "application/json" ? Content[Kind] : FileBody;
}[keyof Content];

type BodyArgument<Operation> = Operation extends { requestBody: { content: infer Content } }
  ? { body: BodyOf<Content> }
  : Operation extends { requestBody?: undefined }
    ? unknown
    : Operation extends { requestBody?: { content: infer Content } }
      ? { body?: BodyOf<Content> }
      : unknown;

/** An operation's path parameters, query parameters and `body`, in one object. */
export type Arguments<Id extends OperationId> = Fields<operations[Id]["parameters"]["path"]> &
  Fields<operations[Id]["parameters"]["query"]> &
  BodyArgument<operations[Id]>;

type Parsed<Response> = Response extends { content: infer Content }
  ? Content extends { "application/json": infer Json }
    ? Json
    : keyof Content extends `text/${string}`
      ? string
      : Blob
  : undefined;

/** What an operation gives when it succeeds. */
export type Answer<Id extends OperationId> = Parsed<
  operations[Id]["responses"][keyof operations[Id]["responses"] & (200 | 201 | 202 | 204)]
>;

export type ListId = {
  [Id in OperationId]: Answer<Id> extends { items: unknown[]; next: unknown } ? Id : never;
}[OperationId];
export type Item<Id extends OperationId> = Answer<Id> extends { items: (infer Entry)[] } ? Entry : never;

export type StreamId = keyof StreamMessages;
/** A message of a stream. Its `data` narrows by its `event`. */
export type StreamMessage<Id extends StreamId> = StreamMessages[Id];

/** The id of a game that comes with Gamenight. */
export type RulesetId = Exclude<View, UnknownView>["ruleset"];

/** The view of one game: `ViewOf<"criteria">`. For any other string, the view of any game. */
export type ViewOf<Id extends string> = Id extends RulesetId ? Extract<View, { ruleset: Id }> : View;

/** The moves of one game. For any other string, any object with a `type`, since a plug-in's moves are its own. */
export type MoveOf<Id extends string> = Id extends RulesetId
  ? Extract<View, { ruleset: Id }>["legal_moves"][number]
  : { type: string; [field: string]: unknown };

export type OptionsOf<Id extends string> = Id extends RulesetId
  ? Extract<View, { ruleset: Id }>["options"]
  : Record<string, unknown>;
