"""Settings that make Chromium pass for a device. Its engine is still Chromium's."""

_SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0"
PHONE = {"has_touch": True, "viewport": {"width": 360, "height": 640}}
MAC = {"user_agent": f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {_SAFARI} Safari/605.1.15"}
# An iPad claims to be a Mac.
IPAD = MAC | {
    "has_touch": True,
    "viewport": {"width": 1080, "height": 810},
}
IPAD_MINI = IPAD | {"user_agent": f"Mozilla/5.0 (iPad; CPU OS 18_0 like Mac OS X) {_SAFARI} Mobile"}
