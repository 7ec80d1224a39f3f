// The form that defines a competition. It edits the same definition as a TOML file, and keeps what it has no field for.
import { create, get, post, request, v1 } from "../api.js";
import { HolderFields, readHolder } from "../club/contests.js";
import { CpuSecondsField } from "../lib/clocks.js";
import { useAction, useLoaded, useTitle } from "../lib/hooks.js";
import { ContestTableNote, OptionControls } from "../lib/options.js";
import { Alert, Check, Field, Pending } from "../lib/parts.js";
import { go, to } from "../lib/routes.js";
import { allRulesets } from "../lib/rulesets.js";
import { session } from "../lib/session.js";
import { heading, plural, words } from "../lib/text.js";
import { SignIn } from "../pages/account.js";
import { html, useState } from "../vendor/preact.js";
import { Timetable } from "./timetable.js";

const FORMATS = ["round_robin", "league", "swiss", "knockout", "double_knockout", "ladder"];

/** Stages to begin from. @type {Record<string, (games: Ruleset[]) => Open>} */
const STARTS = {
  Cup: ([{ id: ruleset }]) => ({
    stages: [
      { id: "groups", name: "Groups", ruleset, format: "round_robin", groups: 4 },
      { id: "knockout", name: "Knockout", ruleset, format: "knockout", drawn_from: ["groups"], top: 2 },
    ],
  }),
  Course: (games) => {
    const [groups, knockout] = STARTS.Cup(games).stages;
    const practice = { id: "practice", name: "Practice", ruleset: groups.ruleset, format: "ladder" };
    return { hosted_only: true, stages: [practice, { ...groups, drawn_from: ["practice"] }, knockout] };
  },
  Season: (games) => ({
    season: { by: "places", drop_worst: 1 },
    stages: games.map(({ id, title }) => ({ id, name: title, ruleset: id, format: "league" })),
  }),
};

/** What a `datetime-local` field shows for a time. @param {string} time */
const asLocal = (time) =>
  new Date(+new Date(time) - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

/** Fields that edit the properties of an object. An empty one removes its property.
 * @param {Open} object @param {(changed: Open) => void} change */
function fieldsOf(object, change) {
  /** @param {string} name @param {(text: string) => unknown} read */
  const setter =
    (name, read) =>
    (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget: { value } }) =>
      change({ ...object, [name]: value === "" ? undefined : read(value) });
  return {
    setter,
    text: (/** @type {string} */ label, /** @type {string} */ name) =>
      html`<${Field} label=${label}><input value=${object[name] ?? ""} onInput=${setter(name, String)} /><//>`,
    count: (/** @type {string} */ label, /** @type {string} */ name, placeholder = "") =>
      html`<${Field} label=${label}><input type="number" min="0" step=${name.endsWith("_seconds") ? "any" : 1} placeholder=${placeholder} value=${object[name] ?? ""} onInput=${setter(name, Number)} /><//>`,
    time: (/** @type {string} */ label, /** @type {string} */ name) => html`
      <${Field} label=${label} hint="In your time zone.">
        <input type="datetime-local" value=${object[name] ? asLocal(object[name]) : ""} onChange=${setter(name, (text) => new Date(text).toISOString())} />
      <//>`,
    /** @param {string} label @param {string} name @param {string[][]} options @param {(text: string) => unknown} read */
    choice: (label, name, options, read = String) => html`
      <${Field} label=${label}>
        <select onChange=${setter(name, read)}>
          ${options.map(([value, text]) => html`<option value=${value} selected=${value === String(object[name] ?? "")}>${text}</option>`)}
        </select>
      <//>`,
    /** @param {string} label @param {string} name */
    check: (label, name, usual = false) =>
      html`<${Check} label=${label} checked=${object[name] ?? usual} onChange=${() => change({ ...object, [name]: !(object[name] ?? usual) })} />`,
  };
}

/** @param {{stage: Open, earlier: Open[], rulesets: Ruleset[], onChange: (stage?: Open) => void}} props */
function StageFields({ stage, earlier, rulesets, onChange }) {
  // Options belong to one game, so another game starts from its own contest table.
  const { setter, text, count, time, choice, check } = fieldsOf(stage, (changed) =>
    onChange(changed.ruleset === stage.ruleset ? changed : { ...changed, options: undefined }),
  );
  const clock = fieldsOf(stage.clock ?? {}, (one) => onChange({ ...stage, clock: one.move_seconds && one }));
  const ruleset = rulesets.find(({ id }) => id === stage.ruleset) ?? rulesets[0];
  const sources = [["", "All entrants"], ...earlier.map(({ id, name }) => [id, name ?? id])];
  const games = rulesets.map(({ id, title }) => [id, title]);
  const formats = FORMATS.map((format) => [format, heading(format)]);
  const sideBySide = () => onChange({ ...stage, after: stage.after ? undefined : [] });
  const isLadder = stage.format === "ladder";
  return html`
    <fieldset class="panel stack">
      <legend>Stage ${earlier.length + 1}</legend>
      <div class="fields">
        ${text("Stage name", "name")}${choice("Game", "ruleset", games)}${choice("Format", "format", formats)}
        ${earlier.length > 0 && choice("Drawn from", "drawn_from", sources, (id) => id.split(","))}
        ${(stage.drawn_from || stage.top) && count("Top of each group", "top", "Everybody")}
        ${
          (stage.top || stage.ties) &&
          choice("A tie across the cut", "ties", [
            ["", "The better seed"],
            ["play_off", "A play-off"],
          ])
        }
        ${(!isLadder || stage.groups) && count("Groups", "groups", "1")}
        ${(!isLadder || stage.games_per_match) && count("Games in a match", "games_per_match", "1")}
        ${count("Entrants at a table", "entrants_per_table", isLadder ? "The contest table's" : "The fewest")}
        ${time("Starts at", "starts_at")}${(isLadder || stage.ends_at) && time("Ends at", "ends_at")}
        ${choice("Its result is confirmed", "confirm", [
          ["", "By itself"],
          ["organiser", "By an organiser"],
        ])}
        ${(stage.format === "knockout" || stage.third_place) && check("A match for third place", "third_place")}
        ${earlier.length > 0 && html`<${Check} label="Side by side with the stage before" checked=${stage.after?.length === 0} onChange=${sideBySide} />`}
      </div>
      <details>
        <summary>Rounds and the clock</summary>
        <div class="fields">
          ${(!isLadder || stage.rounds) && count("Rounds", "rounds", "As many as it needs")}
          ${clock.count("Seconds a move", "move_seconds", "Default")}
          ${stage.clock && clock.count("Seconds in the bank", "bank_seconds", "0")}
          <${CpuSecondsField} value=${stage.cpu_seconds ?? ""} onChange=${setter("cpu_seconds", Number)} />
        </div>
      </details>
      <details>
        <summary>Options of ${ruleset.title}</summary>
        <${ContestTableNote} ruleset=${ruleset} isLadder=${isLadder} />
        <${OptionControls} key=${ruleset.id} ruleset=${ruleset} options=${stage.options ?? ruleset.contest_table.options}
          onChange=${(/** @type {Open} */ options) => onChange({ ...stage, options })} />
      </details>
      <div class="row"><button type="button" class="button quiet" onClick=${() => onChange()}>Remove this stage</button></div>
    </fieldset>`;
}

/** "Stage 2, top" for `stages[1].top`. @param {string} field */
const placeOf = (field) => heading(field.replace(/^stages\[(\d+)\]\.?/, (_, index) => `stage ${Number(index) + 1}, `));

/** @param {{plan: Api["CompetitionPlan"]}} props */
const Plan = ({ plan: { problems, warnings, stages, entrants, games, scoring } }) => html`
  <section class="panel stack" aria-label="The plan">
    ${problems.map(({ field, detail }) => html`<p class="alert" role="alert">${placeOf(field)}: ${detail}</p>`)}
    ${warnings?.map(({ field, detail }) => html`<p class="notice">${placeOf(field)}: ${detail}</p>`)}
    ${!!stages?.length && html`<h2>With ${plural(entrants ?? 0, "entrant")}: about ${plural(games ?? 0, "game")}</h2><${Timetable} stages=${stages} /><p>${scoring}</p>`}
  </section>`;

/** @param {{id?: string, first: Open, rulesets: Ruleset[], club?: string}} props */
function DefinitionForm({ id, first, rulesets, club }) {
  const [definition, setDefinition] = useState(first);
  const [plan, setPlan] = useState(/** @type {Api["CompetitionPlan"] | null} */ (null));
  const [signingIn, setSigningIn] = useState(false);
  const { submit, busy, error } = useAction();
  const { setter, text, time, check } = fieldsOf(definition, setDefinition);
  const season = fieldsOf(definition.season ?? {}, (one) => setDefinition({ ...definition, season: one.by && one }));
  /** @type {Open[]} */
  const stages = definition.stages;
  /** Replaces a stage, adds one at the end, or without `stage` removes one. @param {number} index @param {Open} [stage] */
  const putStage = (index, stage) =>
    setDefinition({
      ...definition,
      stages: [...stages.slice(0, index), ...(stage ? [stage] : []), ...stages.slice(index + 1)],
    });
  const addStage = () => {
    let number = stages.length + 1;
    while (stages.some((stage) => stage.id === `stage-${number}`)) number++;
    putStage(stages.length, {
      id: `stage-${number}`,
      name: `Stage ${number}`,
      ruleset: rulesets[0].id,
      format: FORMATS[0],
    });
  };
  const startFrom = (/** @type {string} */ name) => () =>
    setDefinition({ ...definition, season: undefined, hosted_only: false, ...STARTS[name](rulesets) });
  const onSubmit = submit(async (fields) => {
    if (!session.me) return setSigningIn(true);
    const body = id ? definition : { ...definition, ...readHolder(fields) };
    const checked = await post(v1`competition-plans`, { definition: body, competition: id });
    setPlan(checked);
    if (fields.intent !== "save" || checked.problems.length) return;
    const saved = await (id ? request("PUT", v1`competitions/${id}`, { body }) : create(v1`competitions`, body));
    go(to`competitions/${saved.id}`);
  });
  const readPoints = (/** @type {string} */ list) =>
    list
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(Number);
  const sums = [
    ["", "By the last stage reached"],
    ...["places", "devil_points"].map((by) => [by, `A season, by ${words(by)}`]),
  ];
  return html`
    <form class="stack" onSubmit=${onSubmit}>
      ${!id && html`<div class="row">Start from ${Object.keys(STARTS).map((name) => html`<button type="button" class="button" onClick=${startFrom(name)}>${name}</button>`)}</div>`}
      <div class="panel stack">
        <div class="fields">
          ${text("Name", "name")}${time("Submissions close", "submissions_close_at")}
          ${season.choice("Final places", "by", sums)}${definition.season && season.count("Worst stages dropped", "drop_worst", "0")}
          <${Field} label="Points for places" hint="Such as 25, 18, 15. The last repeats.">
            <input defaultValue=${first.place_points?.join(", ")} onInput=${setter("place_points", readPoints)} />
          <//>
          ${check("Only hosted bots play", "hosted_only")}${check("Players enter themselves", "open_entry", true)}
          ${!id && html`<${HolderFields} chosen=${club} />`}
        </div>
        <${Field} label="Rules and notes"><textarea rows="3" value=${definition.description ?? ""} onInput=${setter("description", String)} /><//>
      </div>
      ${stages.map((stage, index) => html`<${StageFields} key=${stage.id} stage=${stage} earlier=${stages.slice(0, index)} rulesets=${rulesets} onChange=${(/** @type {Open} */ changed) => putStage(index, changed)} />`)}
      <div class="row">
        <button type="button" class="button" onClick=${addStage}>Add a stage</button>
        <button class="button" name="intent" value="check" disabled=${busy}>Check it</button>
        <button class="button primary" name="intent" value="save" disabled=${busy}>${id ? "Save" : "Create the competition"}</button>
        <${Alert} error=${error} />
      </div>
      ${plan && html`<${Plan} plan=${plan} />`}
    </form>
    ${signingIn && html`<${SignIn} onClose=${() => setSigningIn(false)} />`}`;
}

/** For a new competition, or with `id` for one that is to be amended. @param {{id?: string, query: Open}} props */
export function CompetitionFormPage({ id, query }) {
  const title = id ? "Change the competition" : "Organise a competition";
  const { value, error } = useLoaded(() => Promise.all([allRulesets(), id && get(v1`competitions/${id}`)]), [id]);
  useTitle(title);
  if (!value) return html`<${Pending} error=${error} />`;
  const [rulesets, existing] = value;
  const first = existing?.definition ?? STARTS.Cup(rulesets);
  return html`<div class="narrow"><h1>${title}</h1><${DefinitionForm} id=${id} first=${first} rulesets=${rulesets} club=${query.club} /></div>`;
}
