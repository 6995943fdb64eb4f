// The page until Python arrives: the player's language, the chosen board's outline, and the
// first card pressed. Python then reads the choices and the press from the page.
const WORDS = __BUILD__; // language: { English: translation }
const FACE_DOWN = "face down, row {row}, column {column}";

const root = document.documentElement;
const board = document.getElementById("board");

const options = new URLSearchParams(location.hash.slice(1));
const wishes = [options.get("lang") ?? "", ...navigator.languages];
const tags = wishes.flatMap((wish) => [wish, wish.split("-")[0].toLowerCase()]);
const language = tags.find((tag) => Object.hasOwn(WORDS, tag)) ?? "en";
const translate = (english) => WORDS[language][english] ?? english;

function translatePage() {
  root.lang = language;
  root.dir = document.querySelector(`#language [value="${language}"]`).dataset.dir;
  for (const element of document.querySelectorAll("[data-t=early]")) {
    element.dataset.english = element.textContent;
    element.textContent = translate(element.textContent);
  }
}

function drawBoard() {
  const { size } = document.querySelector("[name=board]:checked").dataset;
  const [columns, rows] = size.split("x").map(Number);
  board.dataset.size = size;
  board.replaceChildren();
  for (let row = 1; row <= rows; row++) {
    const line = board.appendChild(document.createElement("div"));
    line.setAttribute("role", "row");
    for (let column = 1; column <= columns; column++) {
      line.append(document.getElementById("card").content.cloneNode(true));
      const label = translate(FACE_DOWN).replace("{row}", row).replace("{column}", column);
      line.lastChild.setAttribute("aria-label", label);
    }
  }
  board.querySelector(".card").tabIndex = 0;
  document.getElementById("pairs").textContent = `0 / ${(rows * columns) / 2}`;
}

function press(event) {
  if (root.dataset.state === "ready") return;
  const card = event.target.closest(".card");
  if (event.type === "keydown") {
    if (!card || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
  }
  if (event.target.closest("#setup input, #restart")) drawBoard();
  else if (card && !board.querySelector("[data-pressed]")) card.dataset.pressed = "";
}

if (options.get("clock") === "off") document.getElementById("clock").hidden = true;
if (language !== "en") translatePage();
if (language !== "en" || !document.querySelector("[name=board][checked]").checked) drawBoard();
addEventListener("click", press);
addEventListener("keydown", press);
