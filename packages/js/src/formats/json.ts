/** Finds the JSON objects in a text, which may be quoted and escaped as in an env file. */
import { invalid, truncated } from './refusals.js';

const OPENING = /\{[\s\\nrt]*"/;

/** More than the keys of any file that is not a JWK set. */
const MOST_OBJECTS = 1000;

/** Where the object that starts the text ends. */
function endOfObject(text: string): number | undefined {
  let [depth, isInString] = [0, false];
  for (let at = 0; at < text.length; at++) {
    const letter = text[at];
    if (letter === '\\') at++;
    else if (letter === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (letter === '{') depth++;
    else if (letter === '}' && --depth === 0) return at + 1;
  }
  return undefined;
}

function parse(json: string): object {
  try {
    return JSON.parse(json);
  } catch {
    // The parser's own message quotes the text.
    throw invalid('starts like a JWK, but is not JSON');
  }
}

/** Objects that are not about keys are passed over. */
export function objectsIn(text: string): object[] {
  let rest = text.slice(Math.max(text.search(OPENING), 0));
  if (/^\{\s*\\/.test(rest)) rest = rest.split(/\\+[nrt]?/).join('');
  const found = [];
  for (let at = 0; at >= 0; at = rest.search(OPENING)) {
    rest = rest.slice(at);
    const end = endOfObject(rest);
    if (end === undefined) throw truncated('it starts like a JWK, but is not JSON to its end');
    found.push(rest.slice(0, end));
    if (found.length > MOST_OBJECTS) throw invalid(`has more than ${MOST_OBJECTS} JSON objects`);
    rest = rest.slice(end);
  }
  const keys = found.filter((json) => json.includes('"kty"'));
  return (keys.length > 0 ? keys : found.slice(0, 1)).map(parse);
}
