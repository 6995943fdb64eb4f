"""Measures the chooser, the picker and "Find pictures", at full speed and on a slow phone."""

from statistics import median

from playwright.sync_api import expect, sync_playwright

from benchmarks.decks import TIMED
from game.site.build import build
from tests.browser.chromium import launch_options
from tests.browser.host import Host
from tests.browser.player import Player

WORDS = "robe,chaussettes,pantalon,jupe,chapeau,chaussures,chemise,écharpe,gants,manteau,bottes,sac"
QUERIES = ("c", "ch", "cha", "chai", "chaise", "e", "ele", "fire", "fire eng", "les pommes", "sun")
SEARCH = "{{ const box = document.querySelector('[type=search]'); box.value = '{}'; {} }}"
TYPE = "box.dispatchEvent(new Event('input'))"


def seconds(player: Player, slowdown: int) -> dict[str, float]:
    """Return how long each step takes to be painted. Its files have been downloaded before."""

    def timed(action: str) -> float:
        player.wait(1)
        return float(player.page.evaluate(TIMED, action))

    def click(selector: str) -> float:
        return timed(f"document.querySelector('{selector}').click()")

    player.word_list().fill("cat\ndog\ncow")  # The first find downloads what later ones need.
    player.button("Add pictures").click()
    expect(player["found-pictures"]).to_contain_text("3 of 3")
    player.to_board()
    player.use_words(WORDS.replace(",", "\n"))
    expect(player.button("Play all 12")).to_be_visible()
    player.page.context.new_cdp_session(player.page).send(
        "Emulation.setCPUThrottlingRate", {"rate": slowdown}
    )
    times = {"Open the chooser": click("#cards")}
    click("#chooser .close")
    times["Open it again"] = click("#cards")
    click("#chooser .close")
    player.edit()
    player.page.get_by_label("Language of side 1").select_option("fr")
    times["Find pictures for 12 words"] = click("#find-pictures")
    assert "of 12" in player["found-pictures"].text_content()
    times["Open the picker"] = click(".pick")
    searches = [timed(SEARCH.format(query, TYPE)) for query in QUERIES]
    return times | {"A search, median": median(searches), "A search, longest": max(searches)}


def main() -> None:
    with Host(build()) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        runs: dict[int, list[dict[str, float]]] = {1: [], 4: []}
        for slowdown in [*runs] * 3:
            with browser.new_page(viewport={"width": 360, "height": 640}) as page:
                runs[slowdown].append(seconds(Player(page, host.url).open(), slowdown))
    print("\n| Seconds | Full speed | 4× slowdown | Ratio |\n|---|---|---|---|")
    for step in runs[1][0]:
        fast, slow = (median(run[step] for run in each) for each in runs.values())
        print(f"| {step} | {fast:.2f} | {slow:.2f} | {slow / fast:.1f} |")


if __name__ == "__main__":
    main()
