from playwright.sync_api import expect

from tests.browser.friends import SPY, begin, gather

# One machine codes all four devices' audio, so it is asked for in few packets and a narrow band.
CHEAP_AUDIO = r"""
  const { setRemoteDescription } = RTCPeerConnection.prototype;
  RTCPeerConnection.prototype.setRemoteDescription = function ({ type, sdp }) {
    const cheap = sdp?.replace("useinbandfec=1", "maxplaybackrate=8000\r\na=ptime:120");
    return setRemoteDescription.call(this, { type, sdp: cheap });
  };"""
VOICES = """async () => {
  const energies = async () => {
    const open = connections.filter((each) => each.connectionState === "connected");
    const reports = (await Promise.all(open.map((each) => each.getStats())));
    return reports.map((report) =>
      [...report.values()].find((s) => s.type === "inbound-rtp")?.totalAudioEnergy ?? 0);
  };
  const before = await energies();
  await new Promise((done) => setTimeout(done, 2000));
  return (await energies()).filter((energy, index) => energy - before[index] > 1e-4).length;
}"""


def hears(friend, voices):
    """Wait until audio energy arrives from just so many others."""
    heard = []
    while len(heard) < 12 and voices not in heard:
        heard.append(friend.page.evaluate(VOICES))
    assert voices in heard


def test_voice_among_four(visit, online):
    scripts = dict.fromkeys(range(4), SPY + CHEAP_AUDIO)
    ana, bea, cruz, dani = four = gather(visit, 4, scripts=scripts)
    assert ana.page.evaluate("microphones.length") == 0
    for friend in (ana, bea):
        friend.press("Turn voice on")
    hears(ana, 1)
    ana.page.locator("[data-speaking~=blue], [data-speaking~=red]").wait_for()

    begin(four)
    dani.page.evaluate("window.refusing = true")
    for friend in (cruz, dani):
        friend.press("Turn voice on")
    dani.sees("you can only listen")
    hears(dani, 3)
    hears(ana, 2)
    bea.press("Mute my microphone")
    expect(ana.page.get_by_role("img", name="Microphone off")).to_have_count(2)
    hears(dani, 2)
    cruz.page.reload()
    expect(cruz.button("Turn voice off")).to_be_visible()
    hears(cruz, 1)
    hears(ana, 1)

    ana.press("Chat and quick phrases", "Mute someone", "Mute the voice of Cruz", "Done", "Close")
    expect(ana.page.locator("audio")).to_have_count(3)
    ana.page.wait_for_function("() => [...document.querySelectorAll('audio')].some((a) => a.muted)")
    ana.press("Turn voice off")
    assert ana.page.evaluate("microphones.map((track) => track.readyState)") == ["ended"]
    hears(cruz, 0)
