"""The topic scheme, and which topics a sender may have its result on."""

from slu_stream.errors import InputError

MAX_TOPIC_CHARACTERS = 512
MAX_TOPIC_LEVELS = 32


def is_topic(text: str) -> bool:
    """Whether it can be published to. A broker drops a client for less, and the cause would come again."""
    return (
        0 < len(text) <= MAX_TOPIC_CHARACTERS
        and text.isprintable()
        and "+" not in text
        and "#" not in text
        and text.count("/") < MAX_TOPIC_LEVELS
    )


def check_level(text: str, what: str) -> str:
    if not is_topic(text) or "/" in text:
        raise InputError(f"{what}: {text!r} must be one topic level, without /, + or #")
    return text


def share(topic: str, group: str | None) -> str:
    """The subscription under which a group's members get the topic's messages in turn."""
    return f"$share/{check_level(group, '--group')}/{topic}" if group else topic


def as_delivered(topic: str) -> tuple[str, str]:
    """The topic as any broker passes it on, and as RabbitMQ does."""
    return topic, _split_at_dots(topic)


class Topics:
    def __init__(self, prefix: str, response_prefix: str | None = None) -> None:
        self._prefix = _check_prefix(prefix, "prefix")
        self.response_prefix = _check_prefix(response_prefix or prefix, "response_prefix")
        self._requests = self.request("")
        self._request_roots = as_delivered(self._requests)

    def request(self, site: str) -> str:
        return f"{self._prefix}request/{site}"

    def result(self, site: str) -> str:
        return f"{self._prefix}result/{site}"

    def partial(self, site: str) -> str:
        return f"{self._prefix}partial/{site}"

    def status(self, client_id: str) -> str:
        return f"{self._prefix}status/{client_id}"

    def subscription(self, group: str | None) -> str:
        return share(self.request("+"), group)

    def site(self, topic: str) -> str | None:
        """None for a topic that carries no requests, such as one left in the session by an older prefix."""
        return topic[len(self._requests) :] if topic.startswith(self._request_roots) else None

    def allows_response(self, topic: str) -> bool:
        """A result on a request topic would feed the workers; on a status topic it would speak for one."""
        reserved = tuple(_split_at_dots(root) for root in (self._requests, self.status("")))
        is_ours = topic.startswith(as_delivered(self.response_prefix))
        return is_topic(topic) and is_ours and not _split_at_dots(topic).startswith(reserved)


def _split_at_dots(topic: str) -> str:
    return topic.replace(".", "/")


def _check_prefix(prefix: str, what: str) -> str:
    if not is_topic(prefix.rstrip("/")) or prefix.startswith("$"):
        raise InputError(f"{what}: {prefix!r} must be a topic without +, # or a leading $")
    return prefix.rstrip("/") + "/"
