// The rows of real keyboards, and the runs of characters that type one key.

/** @type {Record<string, string>} */
const LATIN = {
  qwerty: "qwertyuıiopğåü asdfghjklñşöäæø zxcvbnmç",
  qwertz: "qwertzuiopü asdfghjklöä yxcvbnm",
  azerty: "azertyuiop qsdfghjklm wxcvbn",
};
/** Each other script has one usual layout. */
const OTHERS = [
  "йцукенгшщзхъї фыівапролджэє ячсмитьбю",
  "ερτυθιοπ ασδφγηξκλ ζχψωβνμ",
  "קראטוןםפ שדגכעיחלךף זסבהנמצתץ",
  "ضصثقفغعهخحجد شسيبلاتنمكط ذئءؤرىةوزظ",
  "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ ㅁㄴㅇㄹㅎㅗㅓㅏㅣ ㅋㅌㅊㅍㅠㅜㅡ",
];
const LONGEST_ROW = 10;

/**
 * Returns keys in the rows of a keyboard. Those that it lacks come below.
 * @param {string[]} keys
 * @param {string} [layout] of the Latin letters
 * @returns {string[][] | undefined} nothing if no layout is chosen, or if none is known for these keys
 */
export function inRows(keys, layout = "") {
  const known = LATIN[layout] && [LATIN[layout], ...OTHERS].find((rows) => rows.includes(keys[0]));
  if (!known) return undefined;
  const rows = known.split(" ").map((row) => [...row].filter((key) => keys.includes(key)));
  const rest = keys.filter((key) => !rows.some((row) => row.includes(key)));
  while (rest.length > 0) rows.push(rest.splice(0, LONGEST_ROW));
  return rows;
}

/** The Korean vowels that are typed as two. */
const TYPED_AS_TWO = new Map(Object.entries({
  ㅘ: "ㅗㅏ", ㅙ: "ㅗㅐ", ㅚ: "ㅗㅣ", ㅝ: "ㅜㅓ", ㅞ: "ㅜㅔ", ㅟ: "ㅜㅣ", ㅢ: "ㅡㅣ",
}));

/**
 * Returns the key that each run of characters types. Hungarian writes a long sz as ssz.
 * @param {string[]} keys
 * @param {string} lang
 */
export function waysToType(keys, lang) {
  const ways = new Map(keys.map((key) => [key, key]));
  for (const key of keys) {
    const other = lang === "hu" && key.length > 1 ? key[0] + key : TYPED_AS_TWO.get(key);
    if (other) ways.set(other, key);
  }
  return ways;
}
