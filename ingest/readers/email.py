"""Saved e-mail. The subject is the heading, and the body is read as the web page or text that it is."""

from email import message_from_bytes, policy

from ingest.readers import limits
from ingest.readers.outline import Outline
from ingest.readers.text import add_text


def read(data: bytes, outline: Outline) -> None:
    message = message_from_bytes(data, policy=policy.default)
    attachments = [name for part in message.iter_attachments() if (name := part.get_filename())]
    outline.notes += [f"The attachment {name} was not read. Save it as a file of its own." for name in attachments]
    body = message.get_body(("html", "plain"))
    text = "\n".join(body.get_content().splitlines()) if body else ""
    limits.check(len(text), limits.MAX_TEXT_BYTES, "bytes of text")
    if not body or not text.strip():
        return
    outline.heading(str(message.get("subject", "")), "subject", 0)
    if body.get_content_subtype() == "html":
        from ingest.readers.html import add_html

        add_html(outline, text)
    else:
        add_text(outline, text)
