"""Every sound, rendered offline and measured."""

import pytest

from parchis.tools.build.node import WEB

MEASURE = """async ([source, rate]) => {
  const { SOUNDS, sound } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const measure = async (...played) => {
    const context = new OfflineAudioContext(1, 3 * rate, rate);
    for (const [name, seconds, hops] of played) sound(context, name, seconds, hops);
    const samples = (await context.startRendering()).getChannelData(0);
    const peak = (part) => part.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    return { peak: peak(samples), tail: peak(samples.subarray(-rate / 10)) };
  };
  const found = {};
  for (const name in SOUNDS) found[name] = await measure([name, name === "count" ? 2 : 0.3, 20]);
  // A capture sounds with the landing that makes it, and with the flight that follows.
  found.together = await measure(["hops", 0, 1], ["capture", 0, 1], ["flight", 0.3, 1]);
  return found;
}"""


@pytest.mark.parametrize("rate", [44100, 48000])
def test_every_sound_is_heard_ends_and_does_not_clip(browser, rate):
    source = (WEB / "src" / "device" / "synthesis.js").read_text("utf-8")
    page = browser.new_page()
    found = page.evaluate(MEASURE, [source, rate])
    page.close()
    for name, levels in found.items():
        assert 0.05 < levels["peak"] < 1, name
        assert levels["tail"] == 0, name
    assert found["capture"]["peak"] > 2 * found["dice"]["peak"]
