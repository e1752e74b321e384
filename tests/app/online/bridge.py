"""Pages joined in memory, each with a stand-in for the bridge."""

from parchis.match import record
from tests.app.page import Page
from tests.net.node import EPOCH, key_of, opened, seal, sign

SDP = (
    "a=ice-ufrag:abcd\r\na=ice-pwd:0123456789abcdefghijklmn\r\n"
    f"a=fingerprint:sha-256 {':'.join(['AB'] * 32)}\r\n"
    "a=candidate:1 1 udp 2113937151 0a1b2c3d-0a1b-4c3d-8e4f-0a1b2c3d4e5f.local 50000 typ host\r\n"
)


class Internet:
    def __init__(self):
        self.now = EPOCH
        self.pages = []
        self.relays = [3, 3]
        self.stored = []
        """The packets that the relays keep, each with its room."""

    def page(self, name, **settings):
        self.pages.append(Connected(self, name, len(self.pages), speed="instant", **settings))
        return self.pages[-1]

    def run(self, seconds=2):
        for _ in range(int(seconds * 2)):
            self.now += 0.5
            for page in self.pages:
                page.report()
            self.deliver()

    def deliver(self):
        for _ in range(1000):
            busy = [page for page in self.pages if page.is_online and page.is_wanted]
            if not busy:
                return
            for page in busy:
                page.report()
        raise AssertionError("the pages never fall silent")

    def gather(self, *names, **settings):
        host = self.page(names[0], **{"players": len(names)} | settings)
        host.send("invite")
        self.run()
        guests = [self.page(name) for name in names[1:]]
        for guest in guests:
            guest.send("link", text=host.code)
            self.run()
        return host, *guests

    def start(self, *names, **settings):
        pages = self.gather(*names, **settings)
        pages[0].send("begin")
        self.run()
        return pages

    def join(self, code, name, seconds=4, **settings):
        page = self.page(name, **settings)
        page.send("link", text=code)
        self.run(seconds)
        return page

    def finish(self, *pages):
        self.play(lambda: all("results" in page.last for page in pages))
        for page in pages:
            del page.last["results"]

    def play(self, until):
        for _ in range(5000):
            if until():
                return
            for page in self.pages:
                page.take_turn()
            self.run(0.5)
        raise AssertionError("the game is stuck")


class Connected(Page):
    def __init__(self, internet, name, seed, **settings):
        super().__init__(seed, lambda: internet.now, name=name, **settings)
        self.internet, self.name = internet, name
        self.rooms = {}
        self.blocked = self.hidden = self.asleep = self.voice = False
        self.sent = []
        self._go_offline()

    def _go_offline(self):
        self.is_online = self.is_wanted = False
        self.code = self.topic = self.screen = ""
        self._empty_inbox()

    def _empty_inbox(self):
        self._device = self._recalled = None
        self._packets, self._echoes, self._notices = [], [], []

    @property
    def room(self):
        return self.last["room"]

    @property
    def banner(self):
        return self.room["banner"] and self.room["banner"]["text"]

    @property
    def seats(self):
        return [seat["name"] for seat in self.room["lobby"]["seats"]]

    @property
    def buttons(self):
        return {button["label"]: button for button in self.room["banner"]["buttons"]}

    @property
    def game(self):
        """The record of the game on screen."""
        return record.read(self.send("export")[0]["text"])

    @property
    def chat(self):
        return [(line["text"], line["note"]) for line in self.room["chat"]["lines"]]

    def step_away(self):
        """As a phone does: the page is told, and has a moment to say so."""
        self.hidden = True
        self.report()
        self.asleep = True

    def come_back(self):
        self.hidden = self.asleep = False

    def press(self, label):
        message = self.buttons[label]["message"]
        self.send(message["type"], **{k: v for k, v in message.items() if k != "type"})

    def close(self):
        code = self.code
        self._go_offline()
        self.restart()
        return code

    def take_turn(self):
        is_waiting = "set_timer" in self.last or (
            "view" in self.last and (self.frame.get("toRoll") or self.frame.get("tappable"))
        )
        if self.is_online and not self.asleep and self.screen == "game" and is_waiting:
            self.step()

    def in_room(self):
        others = (page for page in self.internet.pages if page is not self)
        return {page.name: page for page in others if self.code and page.code == self.code}

    def peers(self):
        return {n: page for n, page in self.in_room().items() if not (page.blocked or self.blocked)}

    def by_relay(self):
        return self.in_room() if self.internet.relays[1] else {}

    def report(self):
        if not self.is_online or self.asleep:
            self.is_wanted = False
            return
        board = {"topic": self.topic, "id": self.name, "skew": 0, "notices": self._notices}
        report = {
            "code": self.code,
            "device": self._device,
            "links": list(self.peers()),
            "found": [name for name, page in self.by_relay().items() if not page.asleep],
            "packets": [
                [link, text, opened(text, key_of(self.name))] for link, text in self._packets
            ],
            "echoes": self._echoes,
            "voice": self.voice,
            "relays": self.internet.relays,
            "hidden": self.hidden,
            "recalled": self._recalled,
            "board": board if self.topic else None,
        }
        self._empty_inbox()
        self.is_wanted = False
        self.exchange({"type": "report", **report})

    def carry_out(self, effect):
        super().carry_out(effect)
        match effect:
            case {"do": "online" | "start_bridge" | "request_report"}:
                self.is_online = self.is_wanted = True
            case {"do": "table" | "lobby" | "home" as screen}:
                self.screen = effect.get("screen", screen)
            case {"do": "hang_up"}:
                screen = self.screen
                self._go_offline()
                self.screen = screen
            case {"do": "connect", "code": code, "topic": topic}:
                self.code, self.topic, self.is_wanted = code, topic, True
                memory, game = self.rooms.get(code, ("", None))
                record = self.saved[game]["text"] if game else ""
                own = {"key": key_of(self.name), "address": self.name}
                self._device = {**own, "memory": memory, "game": game or "", "record": record}
                self._packets += [["", text] for room, text in self.internet.stored if room == code]
            case {"do": "recall", "id": id}:
                self._recalled = self.saved[id]["text"] if id in self.saved else ""
            case {"do": "save_room", "game": game, "key": key, "memory": memory}:
                self.rooms[self.code] = memory, key
                if game:
                    self.saved[key] = game
            case {"do": "post", "unsigned": unsigned, "signed": signed, "route": route}:
                own = [sign(key_of(self.name), body) for body in unsigned]
                packet = "\n".join(own + signed + seal(key_of(self.name), effect["sealed"]))
                self._send(packet, self.peers())
                for page in self.by_relay().values() if route != "links" else ():
                    page._take("", packet)
                if route == "stored" and self.internet.relays[1]:
                    self.internet.stored.append((self.code, packet))
                self.sent.append((route, packet))
                if len(own) > 1:
                    self._echoes.append("\n".join(own))
                    self.is_wanted = True
            case {"do": "forward", "links": links, "packet": packet}:
                self._send(packet, links)
            case {"do": "post_notice", "body": body, "secret": secret, "readers": readers}:
                for page in self.internet.pages:
                    if page.topic == self.topic:
                        page._notices.append([self.name, body, secret * (page.name in readers)])
            case {"do": "show_pending"}:
                self.exchange({"type": "show"})
            case {"do": "offer", "id": id} | {"do": "answer", "invitation": {"id": id}}:
                self.send("described", id=id, sdp=SDP)

    def _send(self, packet, links):
        for name, page in self.peers().items():
            if name in links:
                page._take(self.name, packet)

    def _take(self, link, packet):
        if not self.asleep:
            self._packets.append([link, packet])
            self.is_wanted = True
