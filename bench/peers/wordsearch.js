// Prints the median milliseconds that the peer takes for a puzzle: node wordsearch.js LIST SIDE
const { readFileSync } = require("node:fs");
const WordSearch = require("@blex41/word-search");

const dictionary = readFileSync(process.argv[2], "utf8").trim().split("\n");
const side = Number(process.argv[3]);

/** @returns {number} milliseconds */
function timeOne() {
  const start = performance.now();
  new WordSearch({ cols: side, rows: side, dictionary, maxWords: dictionary.length, backwardsProbability: 0.5 });
  return performance.now() - start;
}

console.log(Array.from({ length: 15 }, timeOne).sort((a, b) => a - b)[7]);
