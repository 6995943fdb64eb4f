// Runs the page until Python arrives. It sets the language, draws a blank board, and notes the
// first card that is pressed. Python then reads the choices and the press from the page.
{
  // language: { English: translation }, board: [columns, cards], and deck: { field: value }
  const [WORDS, BOARDS, DECKS, CHOOSE_FIRST] = __BUILD__;
  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const fields = new URLSearchParams(location.hash.slice(1));

  const known = (tag) => Object.keys(WORDS).includes(tag);
  const wishes = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0].toLowerCase()]);
  root.dataset.browserLanguage = wishes.find(known) || "en";
  const language = known(fields.get("lang")) ? fields.get("lang") : root.dataset.browserLanguage;
  const translate = (english, values) =>
    (WORDS[language][english] || english).replace(/{(\w+)}/g, (_, name) => values[name]);

  function translatePage() {
    root.lang = language;
    root.dir = document.querySelector(`#language [value="${language}"]`).dataset.dir;
    for (const element of document.querySelectorAll("[data-t]")) {
      element.dataset.t = element.textContent;
      element.textContent = translate(element.textContent);
    }
  }

  let board = "easy";

  /** Choose a board or the players. A board that holds a whole deck has no radio. */
  function choose(value) {
    if (Object.keys(BOARDS).includes(value)) board = value;
    for (const radio of byId("boards").elements) radio.checked = radio.value === board;
    for (const radio of byId("players").elements) if (radio.value === value) radio.checked = true;
  }

  /** A link's deal begins with a byte for its board and one for its players, in base 32. */
  function chooseAsLinked() {
    const digits = [...(fields.get("deal") || "").slice(0, 4)];
    const bits = digits.reduce((n, d) => n * 32 + "abcdefghijklmnopqrstuvwxyz234567".indexOf(d), 0);
    const [linked, players] = [Object.keys(BOARDS)[bits >> 12], byId("players").elements[(bits >> 4) & 255]];
    if (digits.length === 4 && linked && players) [linked, players.value].forEach(choose);
  }

  /** Show one of the site's decks as it will open, and name it for the loader to download. */
  function chooseSiteDeck() {
    const name = ((fields.get("pictures") || "").match(/^[a-z0-9-]*[a-z0-9]/) || [""])[0];
    if (!Object.keys(DECKS).includes(name)) return;
    root.dataset.deck = name;
    if (fields.has("link") || fields.has("day")) return;
    for (const field in DECKS[name]) fields.append(field, DECKS[name][field]);
    choose(DECKS[name].board);
  }

  function drawTable() {
    const [players, [columns, cards]] = [byId("players").querySelector(":checked"), BOARDS[board]];
    const blank = (name) => byId(`blank-${name}`).content.firstChild.cloneNode(true);
    Object.assign(root.dataset, { board, players: players.value });
    byId("board").replaceChildren();
    for (let position = 0; position < cards; position++) {
      const place = { row: Math.floor(position / columns) + 1, column: (position % columns) + 1 };
      if (place.column === 1) byId("board").append(blank("row"));
      const card = byId("board").lastChild.appendChild(blank("card"));
      card.setAttribute("aria-label", translate("face down, row {row}, column {column}", place));
      if (position === 0) card.tabIndex = 0;
    }
    byId("pairs").textContent = `0 / ${cards / 2}`;
    const second = players.value === "computer" ? "Computer" : "Player {number}";
    byId("turn-1").textContent = translate("Turn");
    byId("name-1").textContent = translate("Player {number}", { number: 1 });
    byId("name-2").textContent = translate(second, { number: 2 });
  }

  function askForDialog(button) {
    for (const card of document.querySelectorAll("[data-pressed]")) delete card.dataset.pressed;
    button.dataset.pressed = "";
  }

  function press(event) {
    if (root.dataset.state === "ready") return;
    const card = event.target.closest(".card");
    if (event.type === "keydown") {
      if (!card || !["Enter", " "].includes(event.key)) return;
      event.preventDefault();
    }
    if (event.target.closest("#setup input")) {
      root.dataset.chosen = "";
      choose(event.target.value);
    }
    if (event.target.closest("#setup input, #restart")) drawTable();
    else if (event.target.matches("#cards, #share")) askForDialog(event.target);
    else if (card && !document.querySelector("[data-pressed]")) card.dataset.pressed = "";
  }

  if (language !== "en") translatePage();
  chooseSiteDeck();
  if (fields.has("link")) chooseAsLinked();
  else if (fields.has("day")) choose("normal");
  else ["board", "players"].forEach((field) => choose(fields.get(field)));
  if (fields.get("start") === "up" && byId("players").querySelector(":checked").value === "computer") choose("1");
  // docs/deck-file.md lists the fields in `held`. The game sets the other three just before it reloads.
  const { retried, chosen: radios, wasChoosing, ...held } = history.state || {};
  const isNoted = held.address === location.hash.slice(1) && typeof held.table === "string" && held.table;
  const [table, chosen] = [isNoted ? held.table.split(" ") : [], Array.isArray(radios) ? radios : []];
  [...table, ...chosen].forEach(choose);
  if (held.count || held.decks || fields.has("deck")) root.dataset.own = "decks"; // They need the workshop.
  root.toggleAttribute("data-chosen", chosen.length > 0);
  if (typeof retried === "string") root.dataset.retried = retried;
  if (retried || wasChoosing !== undefined) history.replaceState(held, "");
  byId("clock").hidden = fields.get("clock") === "off";
  byId("count").hidden = fields.get("counts") === "off";
  byId("stage").toggleAttribute("data-gentle", byId("clock").hidden && byId("count").hidden && fields.get("start") === "up");
  root.toggleAttribute("data-board-only", fields.get("screen") === "board");
  drawTable();
  const namesNoGame = !table.length && [...fields.keys()].every((field) => field === "lang");
  if (wasChoosing ?? (CHOOSE_FIRST && namesNoGame)) { // No board shows until the chooser is open.
    root.dataset.choosing = "first";
    askForDialog(byId("cards"));
  }
  addEventListener("click", press);
  addEventListener("keydown", press);
}
