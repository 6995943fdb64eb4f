"""A frame is the square part of a photo that is to fill its card."""

from typing import NamedTuple

SMALLEST = 0.08  # This is a share of the photo's shorter side.


class Frame(NamedTuple):
    """Holds a square on a photo, in the photo's pixels. A change keeps it inside the photo."""

    width: int
    height: int
    x: float  # the centre
    y: float
    side: float

    @property
    def share(self) -> float:
        return self.side / min(self.width, self.height)

    @property
    def corner(self) -> tuple[int, int]:
        return int(self.x - self.side / 2), int(self.y - self.side / 2)

    def centred_on(self, x: float, y: float) -> "Frame":
        half = self.side / 2
        x, y = (min(max(at, half), end - half) for at, end in ((x, self.width), (y, self.height)))
        return self._replace(x=x, y=y)

    def resized(self, share: float) -> "Frame":
        side = max(1, min(1, max(SMALLEST, share)) * min(self.width, self.height))
        return self._replace(side=side).centred_on(self.x, self.y)


def largest(width: int, height: int) -> Frame:
    """Return the largest frame, in the middle of a photo.

    >>> largest(400, 300).corner, largest(400, 300).resized(0.5).centred_on(999, 0).corner
    ((50, 0), (250, 0))
    """
    return Frame(width, height, width / 2, height / 2, min(width, height))
