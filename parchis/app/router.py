"""The app's one entrance: a message goes in, and its effects come out."""

import json

from parchis.engine.errors import InputError, shown
from parchis.match.record.faults import RecordError

from .activities import opening
from .boundary import Effect, Message, effects, encode
from .context import Context
from .errors import RefusalError
from .routes import ROUTES
from .saved import saved_games
from .saved.settings import Settings
from .world import World


class App:
    def __init__(self, world: World) -> None:
        self.context = Context(world)

    def exchange(self, text: str) -> str:
        """`handle`, for JSON."""
        fields = json.loads(text)
        kind = fields.pop(Message.tag, None)
        if kind not in ROUTES:
            raise InputError(f"unknown message {shown(kind)}")
        if "settings" in fields:
            self.context.settings = Settings(fields.pop("settings"))
        return encode(self.handle(ROUTES[kind].message(**fields)))

    def handle(self, message: Message) -> list[Effect]:
        app, route = self.context, ROUTES[message.kind]
        receiver = route.receiver(app, message)
        if receiver is None:
            return []
        for file in route.needs(receiver, message):
            if file not in app.world.installed:
                return [effects.Fetch(file=file, message=message, otherwise=route.without(message))]
        try:
            answer = route.action(receiver, message)
            return answer if isinstance(answer, list) else opening.begin(app, answer)
        except RecordError as error:
            return app.activities.stay(saved_games.refuse(error, app.words))
        except RefusalError as error:
            return app.activities.stay(effects.Notice(text=app.words(str(error))))
