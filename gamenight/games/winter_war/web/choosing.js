// Making a move. Each phase gives what to draw on the felt (`aim`), a `prompt` and its `controls`.
import {
  AimPoint,
  Button,
  bearing,
  distance,
  html,
  listed,
  outline,
  perCent,
  Scatter,
  SeatName,
  Slider,
  useDraft,
  useTurnState,
} from "../../kit/index.js";
import { beyond, home, offFelt, planInterference, planThrow } from "./geometry.js";

/** @typedef {{aim?: Children, prompt?: Children, controls?: Children}} Choosing */

/** @param {{chances: Record<string, number>}} props */
function Odds({ chances }) {
  const told = Object.entries(chances).map(([what, chance]) => `${perCent(chance)} for ${what}`);
  return html`<small class="odds">${told.join(", ")}</small>`;
}

/** @param {{label: string, value: string | number, options: [string | number, string][], onChoose: (value: string) => void}} props */
function Menu({ label, value, options, onChoose }) {
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const onChange = (event) => onChoose(event.currentTarget.value);
  return html`
    <label class="menu"><span>${label}</span>
      <select value=${value} onChange=${onChange}>${options.map(([key, text]) => html`<option value=${key}>${text}</option>`)}</select>
    </label>`;
}

/** My alliance, which is kept from card to card until I change it. @param {TableProps} props */
function useAlliance({ view, names }) {
  const standing = view.alliances.find((/** @type {Open} */ pact) => pact.seat === view.seat);
  const [value, choose] = useTurnState(standing ? `${standing.ally} ${standing.secret ? "secret" : "open"}` : "");
  const [ally, how] = value.split(" ");
  const options = names.flatMap((name, seat) =>
    seat === view.seat
      ? []
      : [
          [`${seat} open`, name],
          [`${seat} secret`, `${name}, in secret`],
        ],
  );
  return {
    fields: value ? { ally: Number(ally), secret: how === "secret" } : {},
    menu:
      names.length > 2 &&
      html`<${Menu} label="Ally" value=${value} options=${[["", "Nobody"], ...options]} onChoose=${choose} />`,
  };
}

/** @param {TableProps} props @returns {Choosing & {card?: string | null, pickCard: (card: string) => void}} */
export function useCard(props) {
  const { view, data, names, play } = props;
  const [picked, pickCard] = useTurnState(/** @type {string | null} */ (null));
  const [target, pickTarget] = useTurnState(/** @type {number | null} */ (null));
  const kinds = [...new Set(view.legal_moves.map((move) => move.type))];
  const card = picked ?? (kinds.length === 1 ? kinds[0] : null);
  const offers = view.phase === "choose" ? view.legal_moves.filter((move) => move.type === card) : [];
  const leader = offers.toSorted((a, b) => view.players[a.target].hits - view.players[b.target].hits)[0];
  const draft = useDraft(view, offers.find((move) => move.target === target) ?? leader);
  const alliance = useAlliance(props);
  if (!draft) return { pickCard, prompt: kinds.length ? "Pick a card. All are revealed together." : null };

  const send = () => play({ ...draft.move, ...alliance.fields });
  if (card === "duck" || card === "gather") {
    const why = kinds.length === 1 ? "You have no snowballs, so you must gather." : "Each odd die takes a snowball.";
    return {
      card,
      pickCard,
      prompt: card === "duck" ? "Duck, and defend with two dice." : `${why} Your defence is halved.`,
      controls: html`${alliance.menu}<${Button} primary onClick=${send}>${card === "duck" ? "Duck" : "Gather"}<//>`,
    };
  }
  const plan = planThrow(view, data, draft.move);
  /** The target is the rival most nearly in line with the point. @param {Point} point */
  const onAim = (point) => {
    /** @param {Move} move */
    const inLine = (move) =>
      Math.cos(((bearing(plan.from, point) - bearing(plan.from, home(view, data, move.target))) * Math.PI) / 1800);
    const [nearest] = offers.toSorted((a, b) => inLine(b) - inLine(a));
    pickTarget(nearest.target);
    draft.set({ short: distance(plan.from, home(view, data, nearest.target)) - distance(plan.from, point) });
  };
  const targets = offers.map((move) => [move.target, names[move.target]]);
  return {
    card,
    pickCard,
    aim: html`<${AimPoint} at=${plan.at} from=${beyond(plan.at, plan.from, -data.area_radius)} sigma=${plan.sigma} onAim=${onAim} onShoot=${send} />`,
    prompt: html`Drag to aim.<${Odds} chances=${{ [`the +${data.area_bonus}`]: plan.bonus, "a window": plan.window }} />`,
    controls: html`
      <${Slider} draft=${draft} field="short" label="Short by" format=${(/** @type {number} */ mm) => `${mm} mm`} />
      ${offers.length > 1 && html`<${Menu} label="Target" value=${draft.move.target} options=${targets} onChoose=${(/** @type {string} */ seat) => pickTarget(Number(seat))} />`}
      ${alliance.menu}
      <${Button} primary onClick=${send}>Throw<//>`,
  };
}

/** @param {TableProps} props @returns {Choosing & {die?: number, pickDie: (die: number) => void}} */
export function useInterference({ view, data, names, play }) {
  const [die, pickDie] = useTurnState(/** @type {number | undefined} */ (undefined));
  const decline = listed(view, "decline");
  if (!decline) return { pickDie };
  const move = view.legal_moves.find((legal) => legal !== decline && legal.die === die);
  // One die can hide another on the felt, so each has a button too.
  /** @param {Move} move */
  const button = ({ die: index }) => html`
    <${Button} picked=${index === die} aria-label="Aim at the d${view.dice[index].faces}, which shows ${view.dice[index].value}"
      onClick=${() => pickDie(index)}>${view.dice[index].value}<//>`;
  const controls = html`
    ${view.legal_moves.filter((legal) => legal !== decline).map(button)}
    <${Button} onClick=${() => play(decline)}>Leave them<//>
    <${Button} primary disabled=${!move} onClick=${() => move && play(move)}>Roll the d20<//>`;
  if (!move) {
    const prompt = `Each odd die is a snowball for ${names[view.gatherers[0]]}. Pick one to roll at, or leave them.`;
    return { pickDie, prompt, controls, aim: html`<g />` };
  }
  const { x, y } = view.dice[move.die];
  const { from, sigma, stops, strike, window } = planInterference(view, data, { x, y });
  return {
    die,
    pickDie,
    controls,
    prompt: html`A die that you strike is rolled again.<${Odds} chances=${{ "a strike": strike, "a window": window }} />`,
    aim: html`
      <${Scatter} x=${x} y=${y} sigma=${sigma} />
      <polyline class="run" points=${outline([beyond({ x, y }, from, -data.area_radius), stops[0]])} />
      <polyline class="run stops" points=${outline(stops.filter((stop) => !offFelt(stop, data)))} />
      <polyline class="run stops off" points=${outline(stops.filter((stop) => offFelt(stop, data)))} />`,
  };
}

/** @param {TableProps} props @returns {Choosing} */
export function podium({ view, names, play }) {
  /** @param {Move} move */
  const button = (move) => html`
    <${Button} onClick=${() => play(move)}>${move.seat === null ? "Nobody" : html`<${SeatName} seat=${move.seat} names=${names} />`}<//>`;
  return view.legal_moves.length
    ? { prompt: "You have won. Who joins you on the podium?", controls: view.legal_moves.map(button) }
    : {};
}
