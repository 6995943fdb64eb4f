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


def test_photos_are_scaled_whole_turned_named_and_played(visitor, host):
    player = visitor().start()
    picked = {
        "1.jpg": from_camera(1, orientation=6),
        "2.jpg": from_camera(2),
        "copy.jpg": from_camera(2),
    }
    player.upload("Photos", picked | {"broken.jpg": b"?", "3.jpg": from_camera(3)})
    expect(player["photo-status"]).to_have_text("3 photos are ready.")
    requests = len(host.requests)
    expect(player["notice"]).to_contain_text("could not read “broken.jpg”")
    turned, level, _ = player["photo-list"].locator("img").all()
    assert turned.evaluate(TOP_LEFT_AND_RIGHT) == [True, True]
    assert level.evaluate(TOP_LEFT_AND_RIGHT) == [True, False]
    assert (turned.evaluate(SIZE), level.evaluate(SIZE)) == ([384, 512], [512, 384])

    player.option("Name of photo 2").press_sequentially("<b>Gran Mo")
    assert set(player.finish()) == {"Photo 1", "<b>Gran Mo", "Photo 3"}
    expect(player["board"].locator(".name")).to_have_text(["<b>Gran Mo"] * 2)
    assert [name for name, _ in host.requests[requests:] if "icon" not in name] == []

    player.upload("Photos", {"again.jpg": from_camera(2), **photos(0, 1, 2)})
    expect(player["photo-status"]).to_have_text("4 photos are ready.")
    expect(player.option("Name of photo 1")).to_have_value("<b>Gran Mo")

    link = player.link()
    expect(player["link-status"]).to_contain_text("Links can't include photos")
    assert len(link) < 120
    expect(visitor().open(link)["notice"]).to_contain_text("can't include photos")
    player.reload()
    expect(player.option("Pictures")).to_have_value("classic")
    expect(player["photo-list"]).to_be_empty()


def test_drawings_are_taken_and_bad_files_cost_only_themselves(player):
    drawings = {f"{number}.png": white_drawing(number) for number in (1, 2, 3)}
    bad = {f"IMG_{number}.heic": b"?" for number in range(90)}
    player.upload("Photos", drawings | {"shape.svg": SVG, "bomb.png": claiming(20_000)} | bad)
    expect(player["photo-status"]).to_have_text("4 photos are ready.")
    expect(player["notice"]).to_contain_text("Too large, and left out: “bomb.png”")
    expect(player["notice"]).to_contain_text("and 88 more. Save photos as JPEG")
    assert len(player["notice"].text_content()) < 250
    assert player["photo-list"].locator("img").last.evaluate(SIZE) == [512, 256]


def test_refused_photos_spare_the_game_and_replaced_ones_are_freed(visitor, tmp_path, errors):
    player = visitor().open()
    player.upload("Photos", {f"{n}.jpg": from_camera(n) for n in range(3)})
    expect(player.cards).to_have_count(6)
    name = player.flip(0)
    address = player.cards.first.locator("img").get_attribute("src")

    (tmp_path / "huge.jpg").write_bytes(bytes(50 * 1_048_576 + 1))
    player.option("Photos").set_input_files(tmp_path / "huge.jpg")
    expect(player["notice"]).to_contain_text("50 MB")
    for picked, cause in [
        ({f"{n}.jpg": b"?" for n in range(101)}, "The limit is 100"),
        (photos(0), "2 more are needed"),
    ]:
        player.upload("Photos", picked)
        expect(player["notice"]).to_contain_text(cause)
    assert player.names()[0] == name
    assert player.page.evaluate(LOADS, address)

    player.upload("Photos", photos(0, 1, 2, 3))
    expect(player["photo-status"]).to_have_text("4 photos are ready.")
    assert not player.page.evaluate(LOADS, address)
    assert "ERR_FILE_NOT_FOUND" in errors.pop()
    player.button("Undo").click()
    assert player.cards.first.locator("img").evaluate(TOP_LEFT_AND_RIGHT) == [True, False]
