"""The player's photos."""

import io

from PIL import Image
from playwright.sync_api import expect

ORIENTATION = 0x0112
TOP_LEFT_AND_RIGHT = """async image => {
    await image.decode();
    const context = new OffscreenCanvas(2, 2).getContext("2d");
    context.drawImage(image, 0, 0, 2, 2);
    return [0, 1].map(x => context.getImageData(x, 0, 1, 1).data[0] > 128);
}"""
LOADS = "address => Object.assign(new Image(), {src: address}).decode().then(() => 1, () => 0)"


def file(name, data):
    return {"name": name, "mimeType": "image/jpeg", "buffer": data}


def photo(number, orientation=1):
    """White on its left half, as the camera stored it."""
    image = Image.new("RGB", (1600, 1200), (0, 0, 40 * number))
    image.paste("white", (0, 0, 800, 1200))
    exif, data = Image.Exif(), io.BytesIO()
    exif[ORIENTATION] = orientation
    image.save(data, "JPEG", exif=exif)
    return file(f"{number}.jpg", data.getvalue())


def test_photos_are_scaled_turned_named_and_played(visitor, host):
    player = visitor().open()
    requests = len(host.requests)
    again = photo(2) | {"name": "copy.jpg"}
    picked = [photo(1, orientation=6), photo(2), again, file("broken.jpg", b"?"), photo(3)]
    player.option("Photos").set_input_files(picked)
    expect(player["photo-status"]).to_have_text("3 photos are ready.")
    expect(player["notice"]).to_have_text("“broken.jpg” could not be read.")
    turned, plain, _ = player["photo-list"].locator("img").all()
    assert turned.evaluate(TOP_LEFT_AND_RIGHT) == [True, True]
    assert plain.evaluate(TOP_LEFT_AND_RIGHT) == [True, False]
    assert plain.evaluate("image => image.naturalWidth") == 512

    player.option("Name of photo 2").fill("<b>Gran")
    assert set(player.finish()) == {"Photo 1", "<b>Gran", "Photo 3"}
    assert [name for name, _ in host.requests[requests:] if "icon" not in name] == []

    link = player.link()
    expect(player["link-status"]).to_contain_text("classic pictures in place of your photos")
    assert len(link) < 120
    player.reload()
    expect(player.option("Pictures")).to_have_value("classic")
    expect(player["photo-list"]).to_be_empty()


def test_refused_photos_spare_the_game_and_replaced_ones_are_freed(visitor, tmp_path, errors):
    player = visitor().open()
    player.option("Photos").set_input_files([photo(n) for n in range(3)])
    expect(player.cards).to_have_count(6)
    name = player.flip(0)
    address = player.cards.first.locator("img").get_attribute("src")

    huge = tmp_path / "huge.jpg"
    huge.write_bytes(bytes(50 * 1_048_576 + 1))
    for picked, cause in [
        ([file(f"{n}.jpg", b"?") for n in range(101)], "The limit is 100"),
        ([huge], "“huge.jpg” is larger than 50 MB"),
        ([photo(4)], "2 more are needed"),
    ]:
        player.option("Photos").set_input_files(picked)
        expect(player["notice"]).to_contain_text(cause)
        assert player.names()[0] == name
    assert player.page.evaluate(LOADS, address)

    player.option("Photos").set_input_files([photo(n) for n in range(4)])
    expect(player["photo-status"]).to_have_text("4 photos are ready.")
    assert not player.page.evaluate(LOADS, address)
    assert "ERR_FILE_NOT_FOUND" in errors.pop()
