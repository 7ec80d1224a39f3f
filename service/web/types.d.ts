// The API's shapes as far as the shared pages use them (openapi.yaml is the reference), and the renderer contract.

/** A game's own fields, which only its renderer knows. */
type Open = { [field: string]: any };

type Move = { type: string } & Open;
type GameEvent = { type: string; id: number; turn: number; at: string } & Open;
type MoveRange = { move: number; field: string; min: number; max: number };
type View = {
  ruleset: string;
  seat: number | null;
  options: Open;
  legal_moves: Move[];
  move_ranges: MoveRange[];
} & Open;
type Point = { x: number; y: number };
type PathFrame = Point & { t: number; angle: number };
type Children = import("preact").ComponentChildren;

type Ruleset = {
  id: string;
  title: string;
  summary: string;
  credit: string;
  rules: string;
  min_seats: number;
  max_seats: number;
  usual_seats: number;
  house_bots: string[];
  options_schema: Open;
  data: Open;
};

type Seat = {
  name: string | null;
  house: string | null;
  status?: "open" | "reserved" | "invited" | "seated" | "resigned" | "forfeited";
  deadline?: string | null;
  bank_seconds?: number | null;
  invite_code?: string | null;
};

type Clock = { move_seconds: number; bank_seconds?: number };
type Result = { ranks: number[]; scores: number[]; winners: number[]; reason: "completed" | "resignation" | "timeout" };
type Status = "waiting" | "active" | "finished" | "aborted" | "expired";

/** What a live game and a frame of a replay have in common. */
type Position = {
  status: Status;
  turn: number;
  to_move: number[];
  seats: Seat[];
  sides: number[][];
  seat: number | null;
  pending_move: Move | null;
  view: View | null;
  result: Result | null;
};

type Game = Position & {
  id: string;
  ruleset: string;
  version: number;
  my_seats: number[];
  options: Open;
  clock: Clock | null;
  private: boolean;
  rated: boolean;
  rating?: { counts: boolean; reason: string | null; detail: string | null } | null;
  tournament: string | null;
  created_at: string;
  server_time: string;
};

type ScoreLine = { section: string; label: string; seats: number[]; points: number; counts: boolean };
type ScoreSheet = { unit: string; lowest_wins: boolean; totals: number[]; lines: ScoreLine[] };
type Frame = { turn: number; to_move: number[]; view: View; seat_views: (View | null)[]; totals: number[] };

type Replay = {
  format: number;
  id: string;
  ruleset: string;
  status: Status;
  seats: Seat[];
  sides: number[][];
  seed: string;
  events: GameEvent[];
  score: ScoreSheet;
  result: Result | null;
  frames: Frame[] | null;
};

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
};

/** A renderer as the pages use it: whole, and safe to call. */
type LoadedRenderer = Required<Omit<Renderer, "Table">> & {
  draw: (element: HTMLElement, table: TableProps) => void;
  erase: (element: HTMLElement) => void;
};

type Tournament = {
  id: string;
  name: string;
  ruleset: string;
  format: "round_robin" | "swiss" | "knockout" | "double_knockout" | "league" | "manual";
  status: "scheduled" | "running" | "paused" | "finished" | "cancelled";
  organiser: string;
  version: number;
  outlook: string | null;
  entrant_count: number;
  round: number;
  rounds: number | null;
  next_round_at: string | null;
  starts_at: string | null;
  progress: { matches: number; matches_finished: number; games: number; games_finished: number };
  entrants_per_table: number;
  games_per_match: number;
  clock: Clock;
  tiebreaks: string[];
  rated: boolean;
  open_entry: boolean;
};

type Member = { name: string; house: string | null; accepted: boolean; unclaimed: boolean; claim_code: string | null };
type Entrant = {
  id: string;
  name: string;
  status: "invited" | "active" | "withdrawn" | "dropped";
  seed: number | null;
  members: Member[];
};

type Standing = {
  rank: number;
  entrant: string;
  name: string;
  status: Entrant["status"];
  points: number;
  played: number;
  wins: number;
  draws: number;
  losses: number;
  tiebreaks: Record<string, number>;
  out_in_round: number | null;
};

type Match = {
  id: string;
  round: number;
  position: number;
  bracket: "winners" | "losers" | "final" | null;
  advancing: number | null;
  status: "scheduled" | "running" | "finished" | "cancelled";
  entrants: string[];
  names: string[];
  starts_at: string | null;
  games: string[];
  result: { ranks: number[]; points: number[]; game_points: number[]; decided_by: string } | null;
};

type Rating = { ordinal: number; mu: number; sigma: number; games: number };
type RankedRating = Rating & { rank: number; name: string; ruleset: string };
