// Serves hangman from memory with boardgame.io, on loopback: node boardgame-server.js WORD
const { Server } = require("boardgame.io/server");

const word = process.argv[2];

/** @typedef {{secret: string, board: string, used: string[], lives: number}} Game */

/** @returns {Game} */
const deal = () => ({ secret: word, board: "_".repeat(word.length), used: [], lives: 7 });

/**
 * @param {{G: Game}} context
 * @param {string} letter
 */
function guess({ G }, letter) {
  G.used.push(letter);
  G.board = [...G.secret].map((c) => (G.used.includes(c) ? c : "_")).join("");
  if (!G.secret.includes(letter)) G.lives--;
  if (G.lives === 0 || G.board === G.secret) Object.assign(G, deal());
}

/** @param {{G: Game}} context */
const playerView = ({ G }) => ({ ...G, secret: undefined });

const game = { name: "hangman", disableUndo: true, setup: deal, playerView, moves: { guess: { move: guess, client: false } } };
const listener = Server({ games: [game], origins: [] }).app.listen(0, "127.0.0.1", () => console.log(listener.address().port));
