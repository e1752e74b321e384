import assert from "node:assert/strict";
import { test } from "node:test";
import { devicesWith, settle } from "./device.js";

const newDevice = await devicesWith({
  queue: "effect-queue.js",
  animation: "state/animation.js",
  form: "storage/settings.js",
});

const note = (text) => ({ do: "note", text });
const animate = (text) => ({ do: "animate", text });

/** A page whose Python answers each type of message from `answers`. An animation takes 100 ms. */
function openPage(answers, starting = Promise.resolve()) {
  const tab = newDevice().openTab();
  const { queue, animation } = tab;
  const page = Object.assign(tab, { received: [], shown: [], failures: [] });
  const exchange = async (message) => {
    page.received.push(message);
    const answer = answers[message.type] ?? [note(message.type)];
    return typeof answer === "function" ? answer() : answer;
  };
  const install = async (file) => page.received.push(file) && file !== "missing.bin";
  queue.connectPython(
    starting.then(() => ({ exchange, install })),
    (error) => page.failures.push(error.message),
  );
  queue.addHandlers({
    note: ({ text }) => page.shown.push(text),
    refuse: async () => false,
    crash: () => Promise.reject(new Error("No such piece")),
    animate: queue.skippable(({ text }) => {
      page.shown.push(text);
      return animation.wait(100);
    }),
  });
  return page;
}

const LONG_MOVE = { move: [animate("hop"), animate("capture"), note("rest")] };

async function duringAnAnimation() {
  const page = openPage(LONG_MOVE);
  page.queue.send({ type: "move" });
  await settle();
  return page;
}

function pending() {
  let finish;
  const promise = new Promise((resolve) => {
    finish = resolve;
  });
  return [promise, finish];
}

test("an effect waits for the one before, and a message for all of them", async () => {
  const { queue, time, shown, received } = await duringAnAnimation();
  queue.send({ type: "roll" });
  await time.tickAsync(99);
  assert.deepEqual(shown, ["hop"]);
  await time.tickAsync(100);
  assert.deepEqual(received, [{ type: "move" }]);
  await time.tickAsync(1);
  assert.deepEqual(shown, ["hop", "capture", "rest", "roll"]);
});

test("an interruption skips animations, and no other effect", async () => {
  const { queue, shown } = await duringAnAnimation();
  queue.send({ type: "move" });
  await queue.interrupt({ type: "undo" });
  assert.deepEqual(shown, ["hop", "rest", "rest", "undo"]);
});

test("of two interruptions, only the last is animated, and at full length", async () => {
  const { queue, time, shown } = await duringAnAnimation();
  queue.interrupt({ type: "move" });
  queue.interrupt({ type: "move" });
  await time.tickAsync(99);
  assert.deepEqual(shown, ["hop", "rest", "rest", "hop"]);
});

test("a tap shortens the animation under way and those after it", async () => {
  const { animation, time, shown } = await duringAnAnimation();
  animation.skip();
  await time.tickAsync(1);
  assert.deepEqual(shown, ["hop", "capture", "rest"]);
});

test("a tap while nothing moves does not shorten the next animation", async () => {
  const { queue, animation, time, shown } = openPage(LONG_MOVE);
  animation.skip();
  queue.send({ type: "move" });
  await time.tickAsync(99);
  assert.deepEqual(shown, ["hop"]);
});

test("a hidden tab plays on without animations", async () => {
  const page = openPage(LONG_MOVE);
  page.setHidden(true);
  await page.queue.send({ type: "move" });
  assert.deepEqual(page.shown, ["rest"]);
});

test("a question is answered during an animation, which goes on", async () => {
  const { queue, time, shown } = await duringAnAnimation();
  await queue.ask({ type: "guide" });
  await time.tickAsync(200);
  assert.deepEqual(shown, ["hop", "guide", "capture", "rest"]);
});

test("interruptions and questions carry the settings, and taps do not", async () => {
  const { queue, received } = openPage({});
  for (const way of ["interrupt", "ask", "send"]) await queue[way]({ type: way });
  assert.deepEqual(
    received.map(({ settings }) => settings?.speed),
    ["normal", "normal", undefined],
  );
});

test("a message that waits for Python carries the settings as they are by then", async () => {
  const [starting, start] = pending();
  const { queue, form, received } = openPage({}, starting);
  const waiting = [queue.interrupt({ type: "invite" }), queue.ask({ type: "guide" })];
  await settle();
  form.change({ speed: "instant" });
  start();
  await Promise.all(waiting);
  assert.deepEqual(
    received.map(({ settings }) => settings.speed),
    ["instant", "instant"],
  );
});

test("a handler that returns false drops the rest of its own answer only", async () => {
  const { queue, shown } = openPage({ move: [note("before"), { do: "refuse" }, note("after")] });
  queue.send({ type: "move" });
  await queue.send({ type: "roll" });
  assert.deepEqual(shown, ["before", "roll"]);
});

for (const [where, answer] of Object.entries({
  Python: () => Promise.reject(new Error("No such piece")),
  "a handler": [{ do: "crash" }, note("after")],
})) {
  test(`a failure in ${where} is reported, and does not block the queue`, async () => {
    const { queue, shown, failures } = openPage({ move: answer });
    queue.send({ type: "move" });
    await queue.send({ type: "roll" });
    assert.deepEqual([failures, shown], [["No such piece"], ["roll"]]);
  });
}

for (const [file, next] of [
  ["later.bin", "advise"],
  ["missing.bin", "unavailable"],
]) {
  test(`the download of ${file} is followed by ${next}, before the next message`, async () => {
    const [message, otherwise] = [{ type: "advise" }, { type: "unavailable" }];
    const page = openPage({ hint: [{ do: "fetch", file, message, otherwise }] });
    page.queue.send({ type: "hint" });
    await page.queue.send({ type: "roll" });
    assert.deepEqual(page.received, [{ type: "hint" }, file, { type: next }, { type: "roll" }]);
    assert.deepEqual(page.failures, []);
  });
}

test("messages wait for Python to start, in order", async () => {
  const [starting, start] = pending();
  const { queue, shown } = openPage({}, starting);
  queue.send({ type: "first" });
  const last = queue.interrupt({ type: "second" });
  await settle();
  assert.deepEqual(shown, []);
  start();
  await last;
  assert.deepEqual(shown, ["first", "second"]);
});

test("if Python never starts, messages end without a second failure", async () => {
  const { queue, received, failures } = openPage({}, Promise.reject(new Error("Offline")));
  await queue.interruptAfter({ type: "start" }, () => new Promise(() => {}));
  assert.deepEqual([received, failures], [[], []]);
});

test("of the games asked for while Python starts, only the last begins", async () => {
  const [starting, start] = pending();
  const { queue, shown } = openPage({}, starting);
  const taps = ["computer", "people"].map((type) => queue.interruptAfter({ type }, settle));
  start();
  await Promise.all(taps);
  assert.deepEqual(shown, ["people"]);
});

test("a game that waits for a dialog gives way to a link opened meanwhile", async () => {
  const [editing, close] = pending();
  const { queue, shown } = openPage({});
  const waiting = queue.interruptAfter({ type: "start" }, () => editing);
  await settle();
  await queue.interrupt({ type: "link" });
  close();
  await waiting;
  assert.deepEqual(shown, ["link"]);
});
