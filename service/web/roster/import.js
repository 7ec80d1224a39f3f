// Uploading a class list to a club or a tournament, with a preview in which its columns can be chosen.
import { post } from "../api.js";
import { useAction } from "../lib/hooks.js";
import { Alert, Field, Grid } from "../lib/parts.js";
import { plural } from "../lib/text.js";
import { html, useState } from "../vendor/preact.js";

/** What a column can be read as. */
const CLUB_FIELDS = {
  name: "Name",
  first_name: "First name",
  last_name: "Last name",
  id: "Id (private)",
  email: "E-mail (private)",
  team: "Team",
  player: "Account to invite",
};
const TOURNAMENT_FIELDS = { ...CLUB_FIELDS, bot: "House bot", seed: "Seed" };
const ENCODINGS = {
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1257": "Baltic",
  mac_roman: "Old Mac",
  cp932: "Japanese",
  gb18030: "Chinese",
  cp949: "Korean",
};

/** @typedef {{currentTarget: HTMLSelectElement}} Selection */
/** @typedef {Record<string, (line: Open) => Children>} Cells What the preview shows of a report's line, by heading. */

/** @param {Open} line @param {string} field */
const ofMembers = (line, field) =>
  line.entrant.members
    .map((/** @type {Open} */ member) => member[field])
    .filter(Boolean)
    .join(", ");

/** @type {Cells} */
const MEMBER_CELLS = {
  Name: (line) => line.member.name,
  Row: (line) => line.row,
  Id: (line) => line.member.external_id,
  "E-mail": (line) => line.member.email,
  Team: (line) => line.member.team,
  "Would be": (line) => line.change,
};
/** @type {Cells} */
const ENTRANT_CELLS = {
  Entrant: (line) => line.entrant.name,
  Row: (line) => line.rows.join(", "),
  Members: (line) => line.entrant.members.length > 1 && ofMembers(line, "name"),
  "House bot": (line) => ofMembers(line, "house"),
  Id: (line) => ofMembers(line, "external_id"),
  "E-mail": (line) => ofMembers(line, "email"),
  Seed: (line) => line.entrant.seed,
  "Would be": ({ change, updated, entrant }) => {
    if (updated) return "updated";
    return change === "added" && entrant.status === "invited" ? "invited" : change;
  },
};
const KINDS = {
  clubs: { fields: CLUB_FIELDS, cells: MEMBER_CELLS, one: "person", many: "people" },
  tournaments: { fields: TOURNAMENT_FIELDS, cells: ENTRANT_CELLS, one: "entrant", many: "entrants" },
};

/**
 * A menu for each of the file's columns. `onChoose` gets the query that names the column of every field.
 * @param {{columns: Api["RosterColumn"][], fields: Record<string, string>, onChoose: (query: Open) => void}} props
 */
function Columns({ columns, fields, onChoose }) {
  /** @param {number} number @param {string} chosen */
  function choose(number, chosen) {
    const others = columns.filter((column) => column.number !== number);
    /** @param {string} field */
    const columnOf = (field) => (field === chosen ? number : others.find((other) => other.read_as === field)?.number);
    const choices = Object.keys(fields).map((field) => [
      `${field}_column`,
      columnOf(field) ? `#${columnOf(field)}` : "",
    ]);
    onChoose(Object.fromEntries(choices));
  }
  /** @param {Api["RosterColumn"]} column */
  const menu = ({ number, heading, examples, read_as }) => html`
    <${Field} key=${number} label=${heading || `Column ${number}`} hint=${examples.join(" · ")}>
      <select value=${read_as ?? ""} onChange=${(/** @type {Selection} */ event) => choose(number, event.currentTarget.value)}>
        <option value="">Leave out</option>
        ${Object.entries(fields).map(([field, label]) => html`<option value=${field}>${label}</option>`)}
      </select>
    <//>`;
  return html`<fieldset class="roster-columns"><legend>What each column holds</legend><div class="fields">${columns.map(menu)}</div></fieldset>`;
}

/** @param {{lines: Open[], cells: Cells}} props */
function Preview({ lines, cells }) {
  const heads = Object.keys(cells).filter((head) => lines.some(cells[head]));
  /** @param {Open} line */
  const row = (line) =>
    html`<tr><th scope="row">${cells[heads[0]](line)}</th>${heads.slice(1).map((head) => html`<td>${cells[head](line)}</td>`)}</tr>`;
  return html`<${Grid} label="Dry run" class="unbroken" heads=${heads}>${lines.map(row)}<//>`;
}

/** @param {{error: Open | null}} props */
function Faults({ error }) {
  /** @type {Api["RowError"][]} */
  const faults = error?.body?.errors ?? [];
  if (!faults.length) return html`<${Alert} error=${error} />`;
  return html`
    <p class="alert" role="alert">Nothing was imported. Mend ${plural(faults.length, "row")} and choose the file again, or choose other columns.</p>
    <${Grid} label="Faults" heads=${["Row", "What is wrong"]}>
      ${faults.map(({ row, detail }) => html`<tr><td>${row}</td><td>${detail}</td></tr>`)}
    <//>`;
}

/** @param {{kind: keyof typeof KINDS, path: string, onImported?: () => void}} props `path` is that of the club or the tournament. */
export function RosterImport({ kind, path, onImported }) {
  const { fields, cells, one, many } = KINDS[kind];
  const { run, busy, error } = useAction();
  const [upload, setUpload] = useState(/** @type {{file: Blob, query: Open} | null} */ (null));
  const [report, setReport] = useState(/** @type {Open | null} */ (null));
  const [columns, setColumns] = useState(/** @type {Api["RosterColumn"][]} */ ([]));
  /** @param {Blob} file @param {Open} query @param {boolean} dry_run */
  async function send(file, query, dry_run = true) {
    setUpload({ file, query });
    setReport(null);
    const answer = await post(`${path}/roster`, file, { ...query, dry_run }).catch((refusal) => {
      setColumns(refusal.body?.columns ?? []);
      throw refusal;
    });
    setReport(answer);
    setColumns(answer.columns);
    if (dry_run) return;
    setUpload(null);
    onImported?.();
  }
  /** @param {{currentTarget: HTMLInputElement}} event */
  function chooseFile({ currentTarget: input }) {
    const file = input.files?.[0];
    if (!file) return;
    run(async () => {
      // A copy, so that what is imported is what was tried. Clearing the input lets the mended file be chosen again.
      const copy = await new Response(file).blob();
      input.value = "";
      await send(copy, {});
    });
  }
  /** @param {Open} changes */
  const tryAgain = (changes) => upload && run(() => send(upload.file, { ...upload.query, ...changes }));
  const asksEncoding = upload?.query.encoding || /cp1252|encoding/.test(report?.notes[0] ?? error?.message ?? "");
  return html`
    <section class="section" aria-label="Roster">
      <h2>Upload a class list</h2>
      <p class="muted">
        A CSV, .xlsx or .ods file from Canvas, Moodle, Blackboard or a form, or any with a column of names. Only organisers see ids and
        addresses. You see what it would do first.
      </p>
      <label class="button choose">Choose a file<input class="unseen" type="file" accept=".csv,.tsv,.txt,.xlsx,.xls,.ods" onChange=${chooseFile} /></label>
      ${upload && columns.length > 0 && html`<${Columns} columns=${columns} fields=${fields} onChoose=${tryAgain} />`}
      ${
        upload &&
        asksEncoding &&
        html`
        <div class="fields roster-columns">
          <${Field} label="The file's alphabet" hint="Choose another if the accents are wrong.">
            <select value=${upload.query.encoding ?? ""} onChange=${(/** @type {Selection} */ event) => tryAgain({ encoding: event.currentTarget.value || null })}>
              <option value="">Unicode or Western European</option>
              ${Object.entries(ENCODINGS).map(([encoding, label]) => html`<option value=${encoding}>${label}</option>`)}
            </select>
          <//>
        </div>`
      }
      <${Faults} error=${error} />
      ${report && !report.dry_run && html`<p class="notice" role="status">${plural(report.added, one, many)} added.</p>`}
      ${
        upload &&
        report?.dry_run &&
        html`
        <p class="notice" role="status"><b>Dry run: ${plural(report.added, one, many)} would be added.</b> ${report.notes.join(" ")}</p>
        <${Preview} lines=${report.items} cells=${cells} />
        <button class="button primary" disabled=${busy} onClick=${() => run(() => send(upload.file, upload.query, false))}>Import</button>`
      }
    </section>`;
}
