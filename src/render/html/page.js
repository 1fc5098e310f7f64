// The page's player. It shows frames that were made in advance and looks answers up in a table:
// there is no arithmetic about boards here.
(() => {
  "use strict";

  /**
   * @typedef {{right: boolean, words: number, mark?: [[number, number], string]}} Reply
   * @typedef {{instructions: number, hints: number[], replies: Record<string, Reply>,
   *   near: [number, number, Reply][], cells: boolean}} Quiz
   * @typedef {{place: string, regions: number[][], links?: Record<string, [number, number]>, quiz?: Quiz}} Frame
   * @typedef {{id: string, frames: Frame[], chapters: number[], landmarks: number[], steps: number[],
   *   labels: Record<string, string>}} Track
   */

  /** @type {(id: string) => HTMLElement} */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => /** @type {HTMLElement[]} */ ([...byId("player").querySelectorAll(selector)]);

  /** @type {{tracks: Track[], speed: number, play: boolean}} */
  const data = JSON.parse(byId("data").textContent ?? "");
  const pool = document.querySelectorAll("template");
  const regions = ["title", "above", "figures", "beside", "detail", "sentence"].map(byId);
  const slider = /** @type {HTMLInputElement} */ (byId("slider"));
  const answer = /** @type {HTMLInputElement} */ (byId("answer"));
  const help = /** @type {HTMLDialogElement} */ (byId("help"));
  const contents = /** @type {HTMLDetailsElement | null} */ (document.getElementById("contents"));
  const [quizBox, replyBox] = [byId("quiz"), byId("reply")];

  let track = data.tracks[0];
  let at = 0;
  let timer = 0;
  let digits = "";
  let hintsSeen = 0;

  /** @type {(element: HTMLElement, fragments: number[]) => void} */
  const fill = (element, fragments) => {
    element.replaceChildren(...fragments.map((index) => pool[index].content.cloneNode(true)));
  };

  /** @type {(frame: number) => void} */
  const show = (frame) => {
    at = Math.max(0, Math.min(frame, track.frames.length - 1));
    const { place, regions: fragments, links, quiz } = track.frames[at];
    regions.forEach((region, n) => {
      // An unchanged live region is left alone, so that it is not read out again.
      if (region.dataset.shown !== fragments[n].join()) fill(region, fragments[n]);
      region.dataset.shown = fragments[n].join();
    });
    byId("place").textContent = place;
    slider.max = String(track.frames.length);
    slider.value = String(at + 1);
    for (const button of all("footer [data-key]")) {
      const key = button.dataset.key ?? "";
      if ("zm+-".includes(key)) button.hidden = !links?.[key];
      if (key === "c") [button.hidden, button.textContent] = [!track.labels.c, track.labels.c];
    }
    ask(quiz);
    const address = `#${track === data.tracks[0] ? "" : `${track.id}/`}${at + 1 - track.steps[0]}`;
    // Browsers limit how often the address may change, so while playing it waits for the pause.
    if (!timer && location.hash !== address) history.replaceState(null, "", address);
  };

  /** @type {(quiz: Quiz | undefined) => void} */
  const ask = (quiz) => {
    const choices = /** @type {HTMLButtonElement[]} */ (all(".options button"));
    const typed = !!quiz && !choices.length && Object.keys(quiz.replies).length + quiz.near.length > 0;
    [hintsSeen, answer.value] = [0, ""];
    quizBox.hidden = !quiz;
    answer.hidden = byId("submit").hidden = !typed;
    byId("hint").hidden = !quiz?.hints.length;
    byId("figures").classList.toggle("clickable", !!quiz?.cells);
    choices.forEach((choice) => (choice.disabled = !quiz));
    fill(replyBox, quiz && !choices.length ? [quiz.instructions] : []);
    // The answer goes under the question: beside the grid if the question is there.
    const beside = byId("beside").childElementCount > 0 && byId("sentence").childElementCount === 0;
    (beside ? byId("side") : all("main")[0]).append(quizBox, replyBox);
  };

  /** @type {(quiz: Quiz, text: string) => Reply | undefined} */
  const lookUp = (quiz, text) => {
    if (quiz.near.length) {
      const spelled = text.trim().replace("\u2212", "-").replace(",", ".");
      const number = /^[-+]?[\d.]+$/.test(spelled) ? Number(spelled) : NaN;
      return quiz.near.find(([value, within]) => Math.abs(value - number) <= within)?.[2];
    }
    const key = text.toLowerCase().split(/[\s,;()[\]]+/).filter(Boolean).join();
    return Object.hasOwn(quiz.replies, key) ? quiz.replies[key] : undefined;
  };

  /** @type {(text: string) => void} */
  const submit = (text) => {
    const { quiz, regions: fragments } = track.frames[at];
    if (!quiz) return;
    const reply = lookUp(quiz, text);
    fill(byId("figures"), fragments[2]);
    if (reply?.right) {
      answer.blur();
      show(at + 1);
    } else if (reply?.mark) {
      const [[row, col], label] = reply.mark;
      const cell = all(".grid")[0].querySelectorAll("tbody tr")[row].querySelectorAll("td")[col];
      [cell.className, cell.textContent] = ["clash", cell.textContent || label];
    }
    answer.value = "";
    fill(replyBox, [reply?.words ?? quiz.instructions]);
  };

  /** @type {(playing: boolean) => void} */
  const play = (playing) => {
    clearInterval(timer);
    timer = playing ? window.setInterval(tick, 1000 / data.speed) : 0;
    all('footer [data-key="p"]')[0].textContent = playing ? "Pause" : "Play";
  };

  /** @type {() => void} */
  const tick = () => {
    const next = track.frames[at + 1];
    if (!next || next.quiz || at + 2 === track.frames.length) play(false);
    show(at + 1);
  };

  /** @type {(frame: number | undefined) => void} */
  const go = (frame) => {
    play(false);
    contents?.removeAttribute("open");
    show(frame ?? at);
  };

  /** @type {(factor: number) => void} */
  const pace = (factor) => {
    data.speed = Math.max(0.01, Math.min(data.speed * factor, 1000));
    play(!!timer);
  };

  /** @type {(key: string, typed: string) => (() => void) | undefined} */
  const actionOf = (key, typed) => {
    const link = track.frames[at].links?.[key === "=" ? "+" : key];
    if (link) return () => ((track = data.tracks[link[0]]), show(link[1]));
    if (/^\d$/.test(key)) return () => (digits = typed + key);
    if (typed && (key === "g" || key === "Enter")) {
      return () => go(track.steps[Math.max(1, Math.min(Number(typed), track.steps.length)) - 1]);
    }
    if (["ArrowRight", " ", "Enter", "PageDown", "l"].includes(key)) return () => go(at + 1);
    if (["ArrowLeft", "Backspace", "PageUp", "h"].includes(key)) return () => go(at - 1);
    /** @type {Record<string, () => void>} */
    const others = {
      ArrowDown: () => go(track.chapters.find((start) => start > at) ?? Infinity),
      ArrowUp: () => go(track.chapters.filter((start) => start <= at).at(-2) ?? 0),
      Home: () => go(0),
      End: () => go(Infinity),
      c: () => go(track.landmarks.find((frame) => frame > at) ?? track.landmarks[0]),
      p: () => (timer ? go(at) : (show(at + 1 === track.frames.length ? 0 : at), play(true))),
      "[": () => pace(0.5),
      "]": () => pace(2),
      t: () => contents?.toggleAttribute("open"),
      ".": () => (go(at), document.body.classList.add("blank")),
      "?": () => help.showModal(),
      // Clickers send F5, which would reload the page and lose an answer being typed.
      F5: () => {},
    };
    return others[key];
  };

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift" || help.open) return;
    const target = /** @type {HTMLElement} */ (event.target);
    const activates = [" ", "Enter"].includes(event.key) && target.matches("button, a, summary");
    if (activates || (target === answer && !event.key.startsWith("Page"))) return;
    const { quiz } = track.frames[at];
    // At a question, letters and digits are the answer.
    if (quiz && /^[\w(-]$/.test(event.key) && !answer.hidden) return answer.focus();
    if (quiz && Object.hasOwn(quiz.replies, event.key)) return submit(event.key);
    const action = document.body.classList.contains("blank")
      ? () => document.body.classList.remove("blank")
      : actionOf(event.key, digits);
    digits = "";
    if (action) event.preventDefault();
    action?.();
  });

  document.addEventListener("click", (event) => {
    document.body.classList.remove("blank");
    const target = /** @type {HTMLElement} */ (event.target);
    const { quiz } = track.frames[at];
    const [button, cell] = [target.closest("button"), target.closest(".clickable .grid tbody td")];
    if (button?.dataset.key) actionOf(button.dataset.key, "")?.();
    else if (button?.matches(".options *")) submit("abcdefghi"[all(".options button").indexOf(button)]);
    else if (button?.id === "hint" && quiz) fill(replyBox, [quiz.hints[hintsSeen++ % quiz.hints.length]]);
    else if (cell instanceof HTMLTableCellElement) {
      submit(`${cell.parentElement?.firstElementChild?.textContent},${cell.cellIndex - 1}`);
    } else if (target.closest("#contents a")) contents?.removeAttribute("open");
    // After a mouse click, Space and Enter should mean "next" again, not press this button.
    if (event.detail > 0) button?.blur();
  });

  byId("form").addEventListener("submit", (event) => {
    event.preventDefault();
    submit(answer.value);
  });
  slider.addEventListener("input", () => go(Number(slider.value) - 1));

  /** @type {() => void} */
  const followAddress = () => {
    const [step, id] = location.hash.slice(1).split("/").reverse();
    track = data.tracks.find((other) => other.id === id) ?? data.tracks[0];
    // An address counts from step 1, so a screen that comes before it is 0.
    go(/^\d/.test(step) ? parseInt(step, 10) - 1 + track.steps[0] : 0);
  };
  addEventListener("hashchange", followAddress);

  byId("player").hidden = false;
  document.body.classList.add("scripted");
  const isFreshStart = !location.hash;
  followAddress();
  contents?.toggleAttribute("open", isFreshStart);
  play(data.play);
})();
