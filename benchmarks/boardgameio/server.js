// A boardgame.io server on loopback, with a game that only counts and its storage in memory.
const { Server } = require("boardgame.io/server");

const game = {
  name: "count",
  setup: () => ({ count: 0 }),
  moves: {
    add: ({ G }) => {
      G.count++;
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
};

process.on("disconnect", () => process.exit());
process.on("message", () => process.send({ peakMB: (process.resourceUsage().maxRSS * 1024) / 1e6 }));
// A bare port number would listen on every interface.
Server({ games: [game], origins: false })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => process.send(appServer.address()));
