// Who is in a tournament: the list, joining, and the organiser's ways to add people.
import { create, hasEnded, post, remove, v1 } from "../api.js";
import { useAction } from "../lib/hooks.js";
import { Alert, Confirm, Copyable, Field, Grid } from "../lib/parts.js";
import { absolute, to } from "../lib/routes.js";
import { enrol, session, somebody } from "../lib/session.js";
import { heading, plural } from "../lib/text.js";
import { html, useState } from "../vendor/preact.js";

/** @typedef {{dry_run: boolean, added: number, notes: string[], items: {rows: number[], change: string, entrant: Entrant}[]}} Report */

const STATES = { active: "In", invited: "Invited", withdrawn: "Withdrawn", dropped: "Dropped" };

/** @param {Member} member */
function memberLink({ name, house, unclaimed }) {
  if (house) return html`<span class="muted">${heading(house)} (house bot)</span>`;
  return unclaimed
    ? html`<span class="muted">${name} (new name)</span>`
    : html`<a href=${to`players/${name}`}>${name}</a>`;
}

/** @param {Entrant} entrant */
const playedBy = ({ members }) => members.map((member, n) => [n > 0 && ", ", memberLink(member)]);

/** @param {{id: string, done: (entrants: Entrant[]) => void}} props */
function Roster({ id, done }) {
  const { run, busy, error } = useAction();
  const [tried, setTried] = useState(/** @type {{file: Blob, report: Report} | null} */ (null));
  /** @param {Blob} file @param {boolean} dry_run */
  async function send(file, dry_run) {
    setTried(null);
    /** @type {Report} */
    const report = await post(v1`tournaments/${id}/roster`, file, { dry_run });
    setTried({ file, report });
    if (!dry_run) done(report.items.map((line) => line.entrant));
  }
  /** @param {{currentTarget: HTMLInputElement}} event */
  const onChange = ({ currentTarget: input }) => {
    const file = input.files?.[0];
    // A copy, so that what is imported is what was tried. Clearing the input lets the mended file be chosen again.
    if (file)
      run(async () =>
        send(
          await new Response(file).blob().finally(() => {
            input.value = "";
          }),
          true,
        ),
      );
  };
  /** @type {{row: number, detail: string}[]} */
  const faults = /** @type {Open} */ (error)?.body?.errors ?? [];
  return html`
    <section class="section" aria-label="Roster">
      <h2>Upload a roster</h2>
      <p class="muted">
        A CSV file with a column <code>name</code> and, if you like, <code>bot</code>, <code>seed</code> and <code>team</code>. You see what it would do first.
      </p>
      <label class="button choose">Choose a file<input class="unseen" type="file" accept=".csv,.tsv,.txt" onChange=${onChange} /></label>
      ${
        faults.length
          ? html`<p class="alert" role="alert">Nothing was imported. Mend ${plural(faults.length, "row")} and choose the file again.</p>
            <${Grid} label="Faults" heads=${["Row", "What is wrong"]}>
              ${faults.map(({ row, detail }) => html`<tr><td>${row}</td><td>${detail}</td></tr>`)}
            <//>`
          : html`<${Alert} error=${error} />`
      }
      ${tried?.report.dry_run === false && html`<p class="notice" role="status">${plural(tried.report.added, "entrant")} added.</p>`}
      ${
        tried?.report.dry_run &&
        html`
        <p class="notice" role="status">
          <b>Dry run: ${plural(tried.report.added, "entrant")} would be added.</b> ${tried.report.notes.join(" ")}
        </p>
        <${Grid} label="Dry run" class="unbroken" heads=${["Row", "Entrant", "Played by", "Seed", "Would be"]}>
          ${tried.report.items.map(
            ({ rows, change, entrant }) => html`
            <tr>
              <td>${rows.join(", ")}</td><th scope="row">${entrant.name}</th><td>${playedBy(entrant)}</td>
              <td>${entrant.seed}</td><td>${change === "added" && entrant.status === "invited" ? "invited" : change}</td>
            </tr>`,
          )}
        <//>
        <button class="button primary" disabled=${busy} onClick=${() => run(() => send(tried.file, false))}>Import</button>`
      }
    </section>`;
}

/** @param {{tournament: Tournament, entrants: Entrant[], ruleset: Ruleset, organising: boolean}} props */
export function Entrants({ tournament, entrants, ruleset, organising }) {
  const { id } = tournament;
  const { run, submit, busy, error } = useAction();
  // The server shows a claim code once, so the links last as long as this panel. New ones can be made.
  const [links, setLinks] = useState(/** @type {Record<string, Member[]>} */ ({}));
  /** @param {Entrant[]} made */
  const keepCodes = (made) => {
    const coded = made.filter(({ members }) => members.some((member) => member.claim_code));
    setLinks((held) => ({ ...held, ...Object.fromEntries(coded.map((entrant) => [entrant.id, entrant.members])) }));
  };
  const add = submit(async ({ name, house }, form) => {
    const who = house ? { house, name: name.trim() || undefined } : { player: name.trim() };
    keepCodes([await create(v1`tournaments/${id}/entrants`, who)]);
    form.reset();
  });
  const editing = organising && !hasEnded(tournament);
  /** @param {Entrant} entrant */
  const claims = ({ id: entrant, members, status }) => {
    if (status !== "invited" || !members.some((member) => member.unclaimed)) return null;
    const renew = async () => keepCodes([await post(v1`tournaments/${id}/entrants/${entrant}/claim-codes`)]);
    return (
      links[entrant]?.map(
        ({ name, claim_code }) =>
          claim_code &&
          html`
      <${Copyable} label="Claim link for ${name}"
        text=${absolute(`${to`tournaments/${id}`}?${new URLSearchParams({ claim: claim_code })}`)} />`,
      ) ?? html`<button class="button quiet" onClick=${() => run(renew)}>New claim link</button>`
    );
  };
  /** @param {Entrant} entrant */
  const row = (entrant) => html`
    <tr key=${entrant.id}>
      <th scope="row"><bdi>${entrant.name}</bdi></th><td>${playedBy(entrant)}</td><td>${entrant.seed}</td>
      <td><span class="tag">${STATES[entrant.status]}</span></td>
      ${
        editing &&
        html`
        <td><div class="row">
          ${claims(entrant)}
          ${
            ["active", "invited"].includes(entrant.status) &&
            html`
            <${Confirm} label="Remove" question="Take ${entrant.name} out? Matches that are paired are forfeited."
              onConfirm=${() => run(() => remove(v1`tournaments/${id}/entrants/${entrant.id}`))} />`
          }
        </div></td>`
      }
    </tr>`;
  const heads = [
    "Entrant",
    "Played by",
    "Seed",
    "State",
    ...(editing ? [html`<span class="unseen">Actions</span>`] : []),
  ];
  return html`
    ${
      entrants.length
        ? html`<${Grid} label="Entrants" class="entrants" heads=${heads}>${entrants.map(row)}<//>`
        : html`<p class="muted">Nobody has entered yet.</p>`
    }
    <${Alert} error=${error} />
    ${
      editing &&
      html`
      <form class="section" onSubmit=${add}>
        <h2>Add an entrant</h2>
        <div class="fields">
          <${Field} label="Name" hint="A new name gets a link with which to claim it."><input name="name" autocomplete="off" /><//>
          <${Field} label="Played by">
            <span class="inline-form">
              <select name="house">
                <option value="">That player</option>
                ${ruleset.house_bots.map((bot) => html`<option value=${bot}>${heading(bot)} (house bot)</option>`)}
              </select>
              <button class="button" disabled=${busy}>Add</button>
            </span>
          <//>
        </div>
      </form>
      <${Roster} id=${id} done=${keepCodes} />`
    }`;
}

/**
 * What the viewer can do about their own place. A claim link's `query` holds a code, which begins with its entrant's id.
 * @param {{tournament: Tournament, entrants: Entrant[], organising: boolean, query: Open}} props
 */
export function OwnPlace({ tournament, entrants, organising, query }) {
  const { run, busy, error } = useAction();
  const [token, setToken] = useState("");
  const path = v1`tournaments/${tournament.id}/entrants`;
  const isMe = (/** @type {Member} */ member) => !member.house && !member.unclaimed && member.name === session.me?.name;
  const own = entrants.find(({ members, status }) => ["active", "invited"].includes(status) && members.some(isMe));
  const kept = !own && entrants.find(({ id, status }) => query.claim?.startsWith(`${id}-`) && status === "invited");
  /** @param {string} label @param {() => Promise<unknown>} action */
  const button = (label, action) =>
    html`<button class="button ${organising ? "" : "primary"}" disabled=${busy} onClick=${() => run(action)}>${label}</button>`;
  /** @param {Entrant} entrant */
  async function claim(entrant) {
    const accepted = await enrol(`${path}/${entrant.id}/acceptance`, { claim_code: query.claim });
    setToken(accepted.token ?? "");
  }
  if (hasEnded(tournament)) return null;
  return html`
    ${kept && button(`Claim the place of ${kept.name}`, () => claim(kept))}
    ${
      !own &&
      !kept &&
      tournament.open_entry &&
      tournament.status === "scheduled" &&
      button("Join", () => somebody().then(() => create(path, {})))
    }
    ${
      own?.members.some((member) => isMe(member) && !member.accepted) &&
      button("Accept the invitation", () => post(`${path}/${own.id}/acceptance`, {}))
    }
    ${
      own &&
      html`
      <${Confirm} label="Withdraw" question="Leave this tournament? Matches that are paired are forfeited."
        onConfirm=${() => run(() => remove(`${path}/${own.id}`))} />`
    }
    ${
      token &&
      html`
      <div class="notice">
        <p>You are in. To sign in anywhere else, or to run a bot, you need this token. It is shown only now.</p>
        <${Copyable} label="Your token" text=${token} />
      </div>`
    }
    <${Alert} error=${error} />`;
}
