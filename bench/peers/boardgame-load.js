// Prints the moves a second that the peer answers: node boardgame-load.js PORT GAMES SECONDS LETTERS
// It speaks the wire protocol directly, which costs the peer less than its own client does.
const { io } = require("socket.io-client");

const [port, games, seconds] = process.argv.slice(2, 5).map(Number);
const letters = process.argv[5];
let answered = 0;

for (let game = 0; game < games; game++) {
  const id = `game${game}`;
  const socket = io(`http://127.0.0.1:${port}/hangman`, { transports: ["websocket"], forceNew: true });
  /** @param {number} n the number of moves so far */
  const move = (n) => {
    const payload = { type: "guess", args: [letters[n % letters.length]], playerID: "0" };
    socket.emit("update", { type: "MAKE_MOVE", payload }, n, id, "0");
  };
  socket.on("sync", () => move(0));
  socket.on("update", (_, state) => {
    answered++;
    move(state._stateID);
  });
  socket.emit("sync", id, "0", undefined, 1);
}

const warmUp = 2000;
setTimeout(() => (answered = 0), warmUp);
setTimeout(() => {
  console.log(answered / seconds);
  process.exit();
}, warmUp + 1000 * seconds);
