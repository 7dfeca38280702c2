import assert from "node:assert/strict";
import { test } from "node:test";
import { refusedWith } from "../../src/api/refused";
import { event, FakeNetwork, matchAt, problem, settle, track } from "./fakes";

const move = { action: "move", move: "a1-a2" } as const;

test("an action goes over the socket, and ends with its ack", async (t) => {
  const net = new FakeNetwork(t);
  const socket = await net.open();
  const acting = track(net.feed.act(move));
  const { id } = socket.last;
  assert.deepEqual(socket.sent, [{ token: "token" }, { ...move, seq: 1, id }]);
  await socket.deliver({ type: "patch", events: [event(2, "move")] });
  assert.equal(acting.state, "pending");
  await socket.deliver({ type: "ack", id });
  assert.deepEqual([acting.state, net.feed.match.seq, net.requests], ["resolved", 2, []]);
});

test("without a socket an action is posted, and ends once its event is known", async (t) => {
  const net = new FakeNetwork(t);
  await net.feed.act(move);
  assert.deepEqual([net.requests, net.feed.match.seq], [["POST /actions", "GET /events?since=1"], 2]);
});

test("an action whose socket closes is posted with the same id", async (t) => {
  const net = new FakeNetwork(t);
  const socket = await net.open();
  const acting = track(net.feed.act({ action: "resign" }));
  await socket.emit(new Event("close"));
  assert.deepEqual([acting.state, net.posted], ["resolved", [socket.last]]);
});

test("a socket that leaves an action unanswered is given up, even if it still delivers", async (t) => {
  const net = new FakeNetwork(t);
  const socket = await net.open();
  const acting = track(net.feed.act(move));
  await net.pass(3900);
  await socket.deliver({ type: "patch", events: [] });
  assert.deepEqual([socket.closed, net.posted], [false, []]);
  await net.pass(100);
  assert.deepEqual([socket.closed, acting.state, net.posted], [true, "resolved", [socket.last]]);
});

test("a move is repeated unchanged until a new socket takes it", async (t) => {
  const net = new FakeNetwork(t);
  net.failure = new Error("unreachable");
  const acting = track(net.feed.act(move));
  await net.pass(1000);
  assert.deepEqual([net.feed.link, net.posted.length], ["down", 3]);
  const socket = await net.open();
  await net.pass(1000);
  assert.deepEqual(net.posted, [socket.last, socket.last, socket.last]);
  await socket.deliver({ type: "ack", id: socket.last.id });
  assert.equal(acting.state, "resolved");
});

test("a move that meets an outage of the database is repeated", async (t) => {
  const net = new FakeNetwork(t);
  const socket = await net.open();
  net.failure = new Error("503");
  const acting = track(net.feed.act(move));
  const sent = socket.last;
  await socket.deliver({ type: "error", id: sent.id, problem: problem(503, "unavailable") });
  await net.pass(250);
  assert.deepEqual([acting.state, net.feed.link, socket.sent.slice(1)], ["pending", "down", [sent, sent]]);
});

for (const code of ["disk-full", "disk-unwritable"]) {
  test(`after ${code} a move is repeated until it is stored, and a resignation is not`, async (t) => {
    const net = new FakeNetwork(t);
    const socket = await net.open();
    const resigning = track(net.feed.act({ action: "resign" }));
    await socket.deliver({ type: "error", id: socket.last.id, problem: problem(507, code) });
    const acting = track(net.feed.act(move));
    const sent = socket.last;
    await socket.deliver({ type: "error", id: sent.id, problem: problem(507, code) });
    await net.pass(250);
    assert.deepEqual([refusedWith(resigning.value, code), socket.sent.slice(2)], [true, [sent, sent]]);
    await socket.deliver({ type: "ack", id: sent.id });
    assert.deepEqual([acting.state, net.feed.link], ["resolved", "up"]);
  });
}

test("an ack that comes without its event during an outage does not end the action", async (t) => {
  const net = new FakeNetwork(t);
  const socket = await net.open();
  net.failure = new Error("503");
  const acting = track(net.feed.act(move));
  await socket.deliver({ type: "error", problem: problem(503, "unavailable") });
  await socket.deliver({ type: "ack", id: socket.last.id });
  assert.equal(acting.state, "pending");
});

test("a proposal fails while the link is down, and is not sent later", async (t) => {
  const net = new FakeNetwork(t);
  net.failure = new Error("unreachable");
  await net.pass(1500);
  await assert.rejects(net.feed.act({ action: "pause" }), /offline/);
  net.failure = undefined;
  await net.pass(5000);
  assert.deepEqual([net.feed.link, net.posted], ["up", []]);
});

test("a refusal is passed on, and the action is not posted", async (t) => {
  const net = new FakeNetwork(t);
  const socket = await net.open();
  const acting = track(net.feed.act(move));
  await socket.deliver({ type: "error", id: socket.last.id, problem: problem(422, "illegal-move") });
  assert.deepEqual([refusedWith(acting.value, "illegal-move"), net.requests], [true, []]);
});

for (const [action, missed, repeated] of [
  ["move", "move", false],
  ["roll", "takeback", false],
  ["accept", "ask", false],
  ["move", "ask", true],
  ["resign", "move", true],
] as const) {
  test(`a stale ${action} is ${repeated ? "repeated" : "dropped"} after an unseen ${missed}`, async (t) => {
    const net = new FakeNetwork(t);
    const socket = await net.open();
    const acting = track(net.feed.act({ action }));
    const sent = socket.last;
    await socket.deliver({ type: "patch", events: [event(2, missed)] });
    await socket.deliver({ type: "error", id: sent.id, problem: problem(409, "stale-seq") });
    assert.deepEqual(socket.sent.slice(2), repeated ? [{ ...sent, seq: 2 }] : []);
    assert.equal(acting.state, repeated ? "pending" : "resolved");
  });
}

test("choices are asked for over the socket", async (t) => {
  const net = new FakeNetwork(t);
  const socket = await net.open();
  const asking = track(net.feed.choices("a1-a2", net.leaving.signal));
  const { id } = socket.last;
  assert.deepEqual(socket.last, { action: "choices", begun: "a1-a2", id });
  await socket.deliver({ type: "choices", id, seq: 1, choices: ["kick"] });
  assert.deepEqual([asking.value, net.requests], [["kick"], []]);
});

test("choices that come by HTTP wait for the events before them", async (t) => {
  const net = new FakeNetwork(t);
  net.log.push(event(2, "move"));
  net.answer = () => ({ seq: 2, choices: ["run"] });
  const asking = track(net.feed.choices("", net.leaving.signal));
  await settle();
  assert.deepEqual([asking.value, net.feed.match], [["run"], matchAt(2)]);
});

test("a dead signal is told as soon as the socket gives up, while the post still waits", async (t) => {
  const net = new FakeNetwork(t);
  await net.open();
  t.mock.method(net, "request", () => new Promise(() => {}));
  void net.feed.act(move);
  await net.pass(4000);
  assert.equal(net.feed.link, "down");
});
