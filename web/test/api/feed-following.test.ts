import assert from "node:assert/strict";
import { test } from "node:test";
import { event, FakeNetwork, matchAt, problem, refusal, settle } from "./fakes";

test("the feed polls only while it has no socket", async (t) => {
  const net = new FakeNetwork(t);
  await net.pass(3000);
  assert.deepEqual(net.requests, ["GET /events?since=1", "GET /events?since=1"]);
  await net.open();
  await net.pass(3000);
  assert.equal(net.requests.length, 2);
});

test("a patch applies to the socket's match, not to one that was polled meanwhile", async (t) => {
  const net = new FakeNetwork(t);
  const socket = await net.open({ roll: 6 });
  net.log.push(event(2, "ask"), event(3, "decline"));
  net.wake();
  await settle();
  await socket.deliver({ type: "patch", events: [event(2, "ask")] });
  assert.deepEqual(net.feed.match, matchAt(3));
  await socket.deliver({ type: "patch", events: [event(3, "decline")] });
  assert.deepEqual([net.feed.match, net.feed.events], [matchAt(3, { roll: 6, updated: "t3" }), net.log]);
});

test("a silent socket is pinged, and replaced if it does not answer", async (t) => {
  const net = new FakeNetwork(t);
  const socket = await net.open();
  net.log.push(event(2, "move"));
  await socket.deliver({ type: "patch", events: net.log.slice(1) });
  await net.pass(5000);
  await socket.deliver({ type: "pong", id: socket.last.id });
  await net.pass(8900);
  assert.deepEqual([socket.sent.map(({ action }) => action), socket.closed], [[undefined, "ping", "ping"], false]);
  await net.pass(600);
  assert.deepEqual([socket.closed, net.sockets.map(({ since }) => since)], [true, [1, 2]]);
});

test("a socket that never opens is replaced", async (t) => {
  const net = new FakeNetwork(t);
  await net.pass(10_500);
  assert.deepEqual(
    net.sockets.map(({ closed }) => closed),
    [true, false],
  );
});

test("the wait before a new socket doubles until one works", async (t) => {
  const net = new FakeNetwork(t);
  const waitAfterClose = async (): Promise<number> => {
    const { socket } = net;
    await socket.emit(new Event("close"));
    let waited = 0;
    for (; net.socket === socket; waited += 500) await net.pass(500);
    return waited;
  };
  assert.deepEqual([await waitAfterClose(), await waitAfterClose(), await waitAfterClose()], [500, 1000, 2000]);
  await net.open();
  assert.equal(await waitAfterClose(), 500);
});

test("a clock counts from the last patch, and stands still in an outage", async (t) => {
  const net = new FakeNetwork(t);
  const timer = { left_ms: 60_000, running: true };
  const socket = await net.open({ timer });
  await net.pass(1000);
  assert.equal(net.feed.timeLeft(timer), 59_000);
  // The next turn's timer has the same value, so that the patch does not name it.
  await socket.deliver({ type: "patch", events: [event(2, "move")] });
  await net.pass(200);
  assert.equal(net.feed.timeLeft(timer), 59_800);
  await socket.deliver({ type: "error", problem: problem(503, "unavailable") });
  assert.equal(net.feed.timeLeft(timer), 60_000);
});

test("an outage ends with the next patch, whose events count as missed", async (t) => {
  const net = new FakeNetwork(t);
  const socket = await net.open();
  await socket.deliver({ type: "error", problem: problem(503, "unavailable") });
  assert.deepEqual([net.feed.link, socket.closed], ["down", false]);
  await socket.deliver({ type: "patch", events: [event(2, "move")] });
  assert.deepEqual([net.feed.link, net.feed.missedUntil], ["up", 2]);
});

for (const [way, hear] of Object.entries({
  poll: (net: FakeNetwork) => net.pass(1500),
  socket: (net: FakeNetwork) => net.open(),
})) {
  test(`the page reloads when a ${way} shows that the server has been restored`, async (t) => {
    const net = new FakeNetwork(t);
    net.log = [];
    await hear(net);
    assert.equal(net.reloads, 1);
  });
}

test("a match that has been deleted is no longer polled", async (t) => {
  const net = new FakeNetwork(t);
  net.failure = refusal(404, "no-such-match");
  await net.pass(5000);
  assert.deepEqual([net.feed.link, net.requests.length], ["gone", 1]);
});

test("leaving the page closes the socket for good", async (t) => {
  const net = new FakeNetwork(t);
  const socket = await net.open();
  net.leaving.abort();
  await net.pass(5000);
  assert.deepEqual([socket.closed, net.sockets.length, net.requests], [true, 1, []]);
});
