// The server's messages are written for the command line. Here they get the names of the page's own controls.

/** @type {[flag: RegExp, control: string][]} */
const CONTROLS = [
  [/raise (--max-[a-z-]+)/g, "start the server with a higher $1"],
  [/add --encoding (\S+)/g, "enter $1 as its “Encoding”"],
  [/--encoding/g, "“Encoding”"],
  [/give --column/g, "choose"],
  [/--column/g, "column"],
  [/with --group/g, "in the “Study group” field"],
  [/--unique/g, "“Each member only once”"],
  [/--replace/g, "“Make its members exactly these”"],
  [/, whom --compare lists/g, ""],
  [/give that file too, and add --one-record/g, "add that file as a document too"],
];

export const inPageWords = (/** @type {string} */ message) =>
  CONTROLS.reduce((text, [flag, control]) => text.replace(flag, control), message);

/** A reason or a notice as a sentence. */
export const sentence = (/** @type {string} */ text) =>
  inPageWords(text.charAt(0).toUpperCase() + text.slice(1)).replace(/\.?$/, ".");
