// Talks to kitgen: follows its state, and asks it questions.
import { enter, game, redraw } from "./store.js";

const ASK_AGAIN_MS = 80;
const RECONNECT_MS = 500;
// kitgen sends a sign of life every second.
const SILENCE_MS = 4000;
const NO_ANSWER = {
  level: "error", message: "the preview did not answer", hint: "check that it is still running", related: [],
};

const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

// A tab that nobody sees needs no news, and leaves its connection to the others.
async function visible() {
  while (game.state && document.hidden) {
    await new Promise((resume) => document.addEventListener("visibilitychange", resume, { once: true }));
  }
}

function learn(facts) {
  if (Object.entries(facts).every(([name, value]) => game[name] === value)) return;
  Object.assign(game, facts);
  redraw();
}

async function news() {
  const known = game.online && game.state ? `?run=${game.state.run}&seen=${game.state.tick}` : "";
  const alarm = setTimeout(() => learn({ online: false, hangs: true }), SILENCE_MS);
  try {
    return await (await fetch(`/news${known}`)).json();
  } catch {
    return null;
  } finally {
    clearTimeout(alarm);
  }
}

export async function follow() {
  for (;;) {
    await visible();
    if (game.hasQuit) return;
    const answer = await news();
    if (answer?.tick && !enter(answer)) return;
    const state = answer?.tick && { before: game.state, state: answer };
    learn({ online: Boolean(answer), hangs: false, behind: Boolean(answer?.behind), doing: answer?.doing ?? "", ...state });
    if (!state) await pause(!answer ? RECONNECT_MS : answer.waited ? 0 : ASK_AGAIN_MS);
  }
}

// With a `body` it is a POST. What kitgen refuses comes back as `{ refused: problems }`.
export async function ask(path, query, body) {
  const pairs = Object.entries(query).flatMap(([name, values]) => [values].flat().map((value) => [name, value]));
  const headers = { Accept: "application/json", "X-Kitgen-Token": game.state.token };
  try {
    const method = body === undefined ? "GET" : "POST";
    const response = await fetch(`${path}?${new URLSearchParams(pairs)}`, { method, headers, body });
    const answer = await response.json();
    return response.ok ? answer : { refused: answer.problems };
  } catch {
    return { refused: [NO_ANSWER] };
  }
}

// Keeps the answer to a question that depends on the game and on choices. One request is under way at a time, so
// quick typing cannot pile them up, and the last answer stays until the next has come.
export function standingQuestion(path) {
  let answered = null;
  let wanted = null;
  let underWay = false;
  return {
    answer: null,
    get busy() {
      return wanted !== answered;
    },
    async put(query, body) {
      const asked = JSON.stringify([game.state.run, game.state.generation, game.online, query, body]);
      wanted = asked;
      if (underWay || asked === answered) return;
      underWay = true;
      this.answer = await ask(path, query, body);
      [answered, underWay] = [asked, false];
      redraw();
    },
  };
}
