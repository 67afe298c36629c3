// The Labeller's front end. The kernel speaks only in answer to a request, and every answer holds the whole state.
// Whatever comes from the kernel reaches the page as a text node, so none of it is read as markup.

const READING_MS = 300; // too short to read a question in, and longer than the gap between two keys of a burst
const POLL_MS = 400; // how often to ask while new suggestions are being made
const PATIENCE_MS = 4000; // how long the kernel may be silent before the user is told
const MOST_MATCHES = 200;

function element(tag, name, ...children) {
  const made = document.createElement(tag);
  made.className = `qc-${name}`;
  made.append(...children);
  return made;
}

function button(name, key, words, action) {
  const made = element("button", name, element("kbd", "key", key), element("span", "words", ...words));
  made.type = "button";
  made.tabIndex = -1; // each has a key, so Tab is free to leave the widget
  made.addEventListener("click", action);
  return made;
}

const folded = (text) => text.normalize("NFC").toLowerCase().replace(/\s+/g, " ").trim();
const percent = (share) => `${Math.round(100 * share)}%`;

// The classes that hold every word of `query`: the exact name, then by name, then by description.
function matching(classes, query) {
  const wanted = folded(query);
  const holds = (text) => wanted.split(" ").every((word) => folded(text).includes(word));
  const rank = ({ name }) => (folded(name) === wanted ? 0 : folded(name).startsWith(wanted) ? 1 : holds(name) ? 2 : 3);
  const found = classes.filter(({ name, description }) => holds(`${name} ${description}`));
  const matches = found.sort((one, other) => rank(one) - rank(other)).slice(0, MOST_MATCHES);
  const exists = matches.length > 0 && rank(matches[0]) === 0;
  return wanted && !exists ? [...matches, { name: query.trim(), description: "", isNew: true }] : matches;
}

function accuracyWords(estimate) {
  if (!estimate) return "No accuracy estimate yet";
  const range = `${percent(estimate.accuracy_low)} to ${percent(estimate.accuracy_high)}`;
  const rows = `${estimate.rows} random question${estimate.rows === 1 ? "" : "s"}`;
  return `Accuracy about ${percent(estimate.accuracy)} (${range}, on ${rows})`;
}

function headline(state) {
  if (state.question) return state.question.text;
  if (state.finished) {
    let rest = state.skipped ? "Only the questions that you skipped are left." : "No question is left.";
    if (state.left) rest = "There are no more questions to suggest.";
    return `Finished. ${rest} Your labels are in ${state.file}.`;
  }
  return state.refresh_error ? "There is no question to show." : "Choosing questions. The first batch takes longest.";
}

class View {
  state = null;
  decision = null; // the id of the decision that the kernel has yet to answer
  unanswered = new Set();
  readyAt = 0;
  highlighted = 0;
  ticked = new Set(); // the labels chosen so far, if a question may have several
  inSight = true;

  constructor(model, el) {
    this.model = model;
    this.counts = element("span", "counts");
    this.accuracy = element("span", "accuracy");
    this.bar = element("progress", "bar");
    this.bar.setAttribute("aria-label", "Share of the log that is labelled");
    this.question = element("div", "question", "Waiting for the kernel.");
    this.question.dir = "auto";
    this.question.setAttribute("aria-live", "polite");
    this.reason = element("div", "reason");
    this.box = element("input", "box");
    Object.assign(this.box, { type: "text", autocomplete: "off", spellcheck: false });
    this.box.setAttribute("aria-label", "Search the classes, or name a new one");
    this.list = element("div", "list");
    this.buttons = {
      save: button("save", "Enter", ["Save these"], () => this.save()),
      none: button("none", "0", ["None of these"], () => this.decide("label", this.state.none_label)),
      all: button("all", "/", ["All classes"], () => this.type(this.box.value ? "" : "/")),
      skip: button("skip", "→", ["Skip"], () => this.decide("skip")),
      undo: button("undo", "←", ["Undo"], () => this.decide("undo")),
    };
    this.error = element("div", "error");
    this.error.setAttribute("role", "alert");
    this.notice = element("div", "notice");
    this.notice.setAttribute("role", "status");
    const top = element("div", "top", this.counts, this.accuracy);
    const actions = element("div", "actions", ...Object.values(this.buttons));
    const parts = [top, this.bar, this.question, this.reason, this.box, this.list, actions, this.error, this.notice];
    this.root = element("div", "labeller", ...parts);
    this.root.dataset.lmSuppressShortcuts = "true"; // JupyterLab sees keys before we do, unless it finds this
    el.append(this.root);
    this.listen();
    this.ask({ action: "look" });
  }

  listen() {
    this.root.addEventListener("keydown", (event) => this.pressed(event));
    this.root.addEventListener("mousedown", (event) => {
      if (event.target.closest("button")) event.preventDefault(); // the box keeps the focus
    });
    this.root.addEventListener("click", () => {
      if (getSelection().isCollapsed || !this.question.contains(getSelection().anchorNode)) this.focus();
    });
    this.box.addEventListener("input", () => this.type(this.box.value));
    for (const name of ["focus", "blur"]) this.box.addEventListener(name, () => this.drawPrompt());
    this.observer = new IntersectionObserver((entries) => (this.inSight = entries.at(-1).isIntersecting));
    this.observer.observe(this.question);
    this.onAnswer = (answer) => this.answered(answer);
    this.model.on("msg:custom", this.onAnswer);
    this.drawPrompt();
  }

  close() {
    clearTimeout(this.poll);
    clearTimeout(this.patience);
    this.observer.disconnect();
    this.model.off("msg:custom", this.onAnswer);
  }

  focus() {
    this.box.focus({ preventScroll: true });
  }

  ask(request) {
    const id = Math.random().toString(36).slice(2);
    if (request.action !== "look") this.decision = id;
    if (!this.unanswered.size) this.patience = setTimeout(() => this.drawSilence(), PATIENCE_MS);
    this.unanswered.add(id);
    this.model.send({ ...request, id });
  }

  // An answer to another view of the same widget arrives here too, which keeps the views in step.
  answered({ id, state, error }) {
    const mine = this.unanswered.delete(id);
    clearTimeout(this.patience);
    if (this.unanswered.size) this.patience = setTimeout(() => this.drawSilence(), PATIENCE_MS);
    if (id === this.decision || error) this.failure = error;
    if (id === this.decision) this.decision = null;
    const isNew = state.turn !== this.state?.turn;
    this.state = state;
    if (isNew) {
      this.readyAt = performance.now() + READING_MS;
      this.drawQuestion();
    }
    this.drawStatus();
    if (mine) {
      clearTimeout(this.poll);
      if (state.refreshing) this.poll = setTimeout(() => this.ask({ action: "look" }), POLL_MS);
    }
  }

  // Whether the user cannot have read the question. Each early key restarts the wait, so a whole burst is dropped.
  tooSoon() {
    if (!this.inSight) this.question.scrollIntoView({ block: "center" });
    else if (!this.decision && performance.now() >= this.readyAt) return false;
    this.readyAt = performance.now() + READING_MS;
    this.notice.textContent = "That came before you could read the question, so it was ignored.";
    return true;
  }

  decide(action, label) {
    if (!this.state || (["label", "skip"].includes(action) && !this.state.question)) return;
    if (action === "undo" ? this.decision : this.tooSoon()) return;
    this.ask({ action, label, turn: this.state.turn });
  }

  // With one label a question, choosing a class decides. With several, it ticks or unticks that class.
  choose(name) {
    if (!this.state.separator) return this.decide("label", name);
    if (this.tooSoon()) return;
    if (!this.ticked.delete(name)) this.ticked.add(name);
    this.type("");
  }

  save() {
    this.decide("label", [...this.ticked].join(this.state.separator) || this.state.none_label);
  }

  type(text) {
    if (this.box.value !== text) this.box.value = text;
    this.highlighted = 0;
    if (this.state) this.drawList();
  }

  // What `key` does now, or nothing if it is the box's to handle.
  command(key) {
    const press = (target) => () => target?.click();
    const move = (step) => () => this.highlight(this.highlighted + step);
    const rows = this.list.children;
    const always = { Enter: press(rows[this.highlighted]), ArrowDown: move(1), ArrowUp: move(-1) };
    if (key === "Escape") return () => this.type("");
    if (this.box.value) return always[key];
    if (this.state?.separator && this.state.question) Object.assign(always, { " ": always.Enter, Enter: () => this.save() });
    if (/^[1-9]$/.test(key)) return press(this.state?.question && rows[key - 1]);
    const { none, skip, undo } = this.buttons;
    return { ...always, 0: press(none), ArrowRight: press(skip), ArrowLeft: press(undo) }[key];
  }

  pressed(event) {
    event.stopPropagation();
    if (event.isComposing || event.keyCode === 229) return; // the key belongs to an input method
    if (event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && event.key.length > 1)) return;
    const command = this.command(event.key);
    if (command) {
      event.preventDefault();
      if (!event.repeat || ["ArrowDown", "ArrowUp"].includes(event.key)) command();
    } else if (event.key.length === 1 && (!this.state?.question || this.tooSoon())) {
      event.preventDefault();
    }
  }

  highlight(position) {
    const rows = [...this.list.children];
    if (!rows.length) return;
    this.highlighted = (position + rows.length) % rows.length;
    rows.forEach((row, at) => row.setAttribute("aria-current", at === this.highlighted));
    const row = rows[this.highlighted];
    const lowest = row.offsetTop + row.offsetHeight - this.list.clientHeight;
    this.list.scrollTop = Math.min(row.offsetTop, Math.max(this.list.scrollTop, lowest));
  }

  drawPrompt() {
    const focused = this.box.matches(":focus");
    this.box.placeholder = focused ? "Type to search the classes or add one" : "Click here to use the keyboard";
  }

  drawQuestion() {
    const { question, finished } = this.state;
    this.question.textContent = headline(this.state);
    this.question.scrollTop = 0;
    this.ticked = new Set(question?.given);
    this.reason.textContent = question ? `Why this one: ${question.reason}` : "";
    this.root.dataset.stage = question ? "asking" : finished ? "finished" : "waiting";
    this.type("");
  }

  drawList() {
    this.list.replaceChildren(...(this.state.question ? this.classRows() : this.restartRows()));
    this.highlight(0);
  }

  classRows() {
    const { question, classes } = this.state;
    const searching = this.box.value !== "";
    const described = (name) => classes.find((each) => each.name === name) ?? { name, description: "" };
    const shown = searching ? matching(classes, this.box.value.replace(/^\//, "")) : [...new Set([...question.choices, ...this.ticked])].map(described);
    return shown.map(({ name, description, isNew }, at) => {
      const words = [isNew ? `Add the class “${name}”` : name, element("span", "description", description)];
      const row = button("choice", searching || at > 8 ? "" : `${at + 1}`, words, () => this.choose(name));
      if (this.state.separator) row.setAttribute("aria-pressed", this.ticked.has(name));
      return row;
    });
  }

  restartRows() {
    const { finished, skipped, refresh_error } = this.state;
    const row = (words, action) => [button("again", "Enter", [words], () => this.decide(action))];
    if (finished) return skipped ? row("Show the skipped questions", "revisit") : [];
    return refresh_error ? row("Try again", "retry") : [];
  }

  drawStatus() {
    const { question, labelled, skipped, left, total, estimate, refreshing, can_undo, notice } = this.state;
    if (!question) this.drawQuestion();
    const counts = [`${labelled.toLocaleString()} labelled`, `${skipped} skipped`, `${left.toLocaleString()} left`];
    this.counts.textContent = counts.join(" · ");
    this.accuracy.textContent = accuracyWords(estimate);
    Object.assign(this.bar, { max: total, value: total - left - skipped });
    this.buttons.save.style.display = this.state.separator ? "" : "none";
    for (const name of ["save", "none", "all", "skip"]) this.buttons[name].disabled = !question;
    this.buttons.undo.disabled = !can_undo;
    this.error.textContent = [this.failure, this.state.refresh_error].filter(Boolean).join("\n");
    this.notice.textContent = notice;
    this.root.dataset.refreshing = refreshing;
  }

  drawSilence() {
    const unsaved = this.decision ? "Your last choice is not saved yet. " : "";
    this.error.textContent = `The kernel is not answering. ${unsaved}If it is busy, wait. If it has stopped, run the cell again.`;
  }
}

export default {
  render({ model, el }) {
    const view = new View(model, el);
    return () => view.close();
  },
};
