// Reading a replay that was saved by `gamenight arena`, by the replay page or from the API.

const FORMAT = 1;

/** The text of a file in UTF-8, or in the UTF-16 that PowerShell's `>` writes. @param {File} file */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first, second] = bytes;
  const encoding = first === 0xff || second === 0 ? "utf-16le" : first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not UTF-8 or UTF-16 text. A replay is a JSON file, not compressed.`);
  }
}

/** @param {File} file @returns {Promise<Replay>} */
export async function readReplay(file) {
  const text = (await textOf(file)).trim();
  const stranger = (/** @type {string} */ why) => new Error(`${file.name} is not a Gamenight replay: ${why}.`);
  if (!text.startsWith("{")) throw stranger(text ? "it does not begin as a JSON object, with {" : "it is empty");
  let replay;
  try {
    replay = JSON.parse(text);
  } catch (error) {
    throw new Error(`${file.name} is damaged or cut short: ${/** @type {Error} */ (error).message}.`);
  }
  if (typeof replay.ruleset !== "string" || !("format" in replay)) throw stranger("it names no ruleset or format");
  if (replay.format !== FORMAT) {
    throw new Error(`${file.name} has format ${JSON.stringify(replay.format)}, and this page reads format ${FORMAT}.`);
  }
  const lacking = ["seats", "sides", "events"].find((part) => !Array.isArray(replay[part]));
  if (lacking) throw new Error(`${file.name} is damaged: it has no list of ${lacking}.`);
  if (!replay.frames?.length) {
    throw new Error(`${file.name} has no frames to show. Save it again with ?frames=true at the end of its address.`);
  }
  return replay;
}
