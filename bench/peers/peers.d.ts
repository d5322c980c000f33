// The peers are installed only for the benchmarks, so they are checked without their types.
declare module "@blex41/word-search";
declare module "boardgame.io/server";
declare module "socket.io-client";
