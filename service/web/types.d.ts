// The types of the pages. Those of the API come from openapi.yaml, through the TypeScript SDK's generated half.

/** Every schema of the API, by name: `Api["Profile"]`. The common ones have short names below. */
type Api = import("../../clients/typescript/src/generated/schema").components["schemas"];

/** A game's own fields, which only its renderer knows. */
type Open = { [field: string]: any };

/** `Base` with some fields replaced. */
type With<Base, Fields> = Omit<Base, keyof Fields> & Fields;

// The pages show any game, plug-ins too. So their views, moves and events have the fields that all games share, and
// are open for the rest.
type Move = Api["UnknownMoveTag"] & Open;
type GameEvent = Api["UnknownEventTag"] & Pick<Api["MovePlayed"], "id" | "turn" | "at"> & Open;
type View = Api["UnknownViewTag"] &
  Pick<Api["UnknownView"], "seat" | "move_ranges"> & { options: Open; legal_moves: Move[] } & Open;
type Game = With<Api["Game"], { ruleset: string; options: Open; view: View | null; pending_move: Move | null }>;
type Frame = With<Api["Frame"], { view: View; seat_views: (View | null)[] }>;
type Replay = With<Api["Replay"], { ruleset: string; options: Open; events: GameEvent[]; frames: Frame[] | null }>;
type Ruleset = With<Api["Ruleset"], { options_schema: Open; data: Open; contest_table: Api["ContestTable"] }>;
type Tournament = With<Api["Tournament"], { ruleset: string; options: Open }>;

type Clock = Api["NewClock"];
type Entrant = Api["Entrant"];
type Match = Api["Match"];
type Member = Api["Member"];
type MoveRange = Api["MoveRange"];
type Notice = Api["Notice"];
type Rating = Api["Rating"];
type Result = Api["Result"];
type ScoreLine = Api["ScoreLine"];
type ScoreSheet = Api["ScoreSheet"];
type Standing = Api["Standing"];
type Status = Game["status"];

/** A seat of a live game, or of a replay, which has no clocks. */
type Seat = Pick<Api["Seat"], "name" | "house"> & Partial<Api["Seat"]>;

/** What a live game and a frame of a replay have in common. */
type Position = { seats: Seat[] } & Pick<
  Game,
  "status" | "turn" | "to_move" | "sides" | "seat" | "pending_move" | "view" | "result"
>;

// What follows is the contract between the pages and a game's renderer.

type Point = { x: number; y: number };
type PathFrame = Point & { t: number; angle: number };
type Children = import("preact").ComponentChildren;

/** The event being animated: `t` milliseconds into its duration, which is `progress` from 0 to 1. */
type Playing = { event: GameEvent; t: number; progress: number };

type TableProps = {
  /** The table before `playing.event`. It has legal moves only while the viewer may move. */
  view: View;
  /** The ruleset's `data`. */
  data: Open;
  game: Position;
  /** What to call each seat. */
  names: string[];
  playing: Playing | null;
  /** Every event before `playing.event`, oldest first. */
  log: GameEvent[];
  /** In a replay, every seat's own view, to show all hands. Null in a live game. */
  seatViews: View[] | null;
  play: (move: Move) => void;
};

type Renderer = {
  Table: (props: TableProps) => Children;
  /** One sentence for the play-by-play, or nothing. */
  describe?: (event: GameEvent, names: string[]) => string | null | undefined;
  /** How many milliseconds the event is on show; 0 or nothing if it is not. */
  duration?: (event: GameEvent, view: View) => number | undefined;
  /** The view after the event, as far as the table shows it. It must not change `view`. */
  advance?: (view: View, event: GameEvent) => View;
  /** Points of the score sheet as players say them. */
  formatScore?: (points: number) => string;
  /** How the game is won, in about 60 characters at most. */
  goal?: (view: View) => string | null | undefined;
  /** Tips for a newcomer who is to move in this view, the most useful first. */
  hints?: (view: View) => string[];
  /** What decided a game that was played to its end, in a sentence or two. */
  explainResult?: (ending: Ending) => string | null | undefined;
  /** In a game played against the table itself, that opponent, which the result ranks with the players. */
  opponent?: (view: View) => { name: string; score: number } | null | undefined;
  /** By an option's name, a component that edits it on the forms, in place of the control that its schema gives. */
  optionEditors?: Record<string, (props: OptionEditorProps) => Children>;
};

/** `value` is the option as the API takes it, or null for its default. `data` is the ruleset's. */
type OptionEditorProps = { value: any; onChange: (value: unknown) => void; data: Open };

/** A game that was played to its end. `best` is a seat that ranks first, and `next` the best of those below it. */
type Ending = { view: View; result: Result; names: string[]; best: number; next: number | undefined };

/** A renderer as the pages use it: whole, and safe to call. */
type LoadedRenderer = Required<Omit<Renderer, "Table" | "optionEditors">> & {
  editedOptions: string[];
  drawOptionEditor: (element: HTMLElement, option: string, props: OptionEditorProps) => void;
  draw: (element: HTMLElement, table: TableProps) => void;
  erase: (element: HTMLElement) => void;
};
