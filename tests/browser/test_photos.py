"""The player's photos."""

import struct
import zlib

from PIL import Image
from playwright.sync_api import expect

from tests.pictures import from_camera, photos, plain, saved

TOP_LEFT_AND_RIGHT = """async image => {
    await image.decode();
    const context = new OffscreenCanvas(2, 2).getContext("2d");
    context.drawImage(image, 0, 0, 2, 2);
    return [0, 1].map(x => context.getImageData(x, 0, 1, 1).data[0] > 128);
}"""
SIZE = "image => [image.naturalWidth, image.naturalHeight]"
LOADS = "address => Object.assign(new Image(), {src: address}).decode().then(() => 1, () => 0)"
SVG = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1" onload="alert(1)">
    <image href="elsewhere.png"/><circle cx="1" r="1"/></svg>"""


def white_drawing(number):
    image = Image.new("RGBA", (90, 90))
    image.paste("white", (0, 0, 30 * number, 30))
    return saved(image, "PNG")


def claiming(side):
    """A tiny PNG whose header says that it is huge."""
    header = b"IHDR" + struct.pack(">II", side, side) + (data := plain(1, "PNG"))[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def in_maker(player):
    return player.edit().locator("[data-side='0'] img")


def test_photos_are_scaled_whole_turned_named_and_played(player, host):
    picked = {"1.jpg": from_camera(1, orientation=6), "2.jpg": from_camera(2), "broken.jpg": b"?"}
    player.use_photos(picked | {"3.jpg": from_camera(3)})
    requests = len(host.requests)
    expect(player["notice"]).to_contain_text("could not read “broken.jpg”")
    turned, level, _ = in_maker(player).all()
    assert turned.evaluate(TOP_LEFT_AND_RIGHT) == [True, True]
    assert level.evaluate(TOP_LEFT_AND_RIGHT) == [True, False]
    assert (turned.evaluate(SIZE), level.evaluate(SIZE)) == ([384, 512], [512, 384])

    player.field("First card").nth(1).press_sequentially("<b>Gran Mo")
    player.to_board()
    assert set(player.finish()) == {"Photo 1", "<b>Gran Mo", "Photo 3"}
    expect(player["board"].locator(".name")).to_have_text(["<b>Gran Mo"] * 2)
    assert [
        name for name, _ in host.requests[requests:] if not name.startswith(("icon", "names"))
    ] == []

    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.button("Challenge a friend").click()
    expect(player["challenge-status"]).to_contain_text("Links can't include photos")
    expect(player["not-saved"]).to_be_visible()
    link = player.page.evaluate("navigator.clipboard.readText()").removeprefix(player.url)
    assert len(link) < 120
    expect(player.go(link)["notice"]).to_contain_text("can't include photos")


def test_bad_files_cost_only_themselves_and_replaced_photos_are_freed(visitor, tmp_path, errors):
    player = visitor().open()
    player.use_photos({f"{n}.jpg": from_camera(n) for n in range(3)})
    name = player.flip(0)
    address = player.cards.first.locator("img").get_attribute("src")

    (tmp_path / "huge.jpg").write_bytes(bytes(50 * 1_048_576 + 1))
    player.open_chooser().get_by_label("From photos").set_input_files(tmp_path / "huge.jpg")
    player.button("Add to this deck").click()
    expect(player["notice"]).to_contain_text("50 MB")
    for picked, cause in [
        ({f"{n}.jpg": b"?" for n in range(101)}, "The limit is 100"),
        (photos(0), "2 more are needed"),
    ]:
        player.upload("From photos", picked)
        player.button("Start a new deck").click()
        expect(player["notice"]).to_contain_text(cause)
    assert player.names()[0] == name
    assert player.page.evaluate(LOADS, address)

    drawings = {f"{number}.png": white_drawing(number) for number in (1, 2, 3)}
    bad = {f"IMG_{number}.heic": b"?" for number in range(90)} | {"bomb.png": claiming(20_000)}
    player.use_photos(drawings | {"shape.svg": SVG} | bad, "Start a new deck")
    expect(player["notice"]).to_contain_text("Too large, and left out: “bomb.png”")
    expect(player["notice"]).to_contain_text("and 88 more. Save photos as JPEG")
    assert len(player["notice"].text_content()) < 250
    assert [image.evaluate(SIZE) for image in in_maker(player).all()][2:] == [[90, 90], [512, 256]]
    assert not player.page.evaluate(LOADS, address)
    assert "ERR_FILE_NOT_FOUND" in errors.pop()
    player.to_board()
    player.button("Undo").click()
    assert player.cards.first.locator("img").evaluate(TOP_LEFT_AND_RIGHT) == [True, False]
