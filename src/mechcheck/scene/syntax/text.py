"""From a path to text that the YAML parser can take, however the file was saved."""

from __future__ import annotations

import codecs
import re
import stat
import unicodedata
from pathlib import Path

from mechcheck.problems import Location
from mechcheck.scene.limits import MAX_FILE_BYTES
from mechcheck.scene.syntax.mistakes import Mistakes, choices

# UTF-32 comes first, as its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WIDE_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\u200b\u2060\ufeff]")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_VERSION = re.compile(r"^%YAML\b.*", re.MULTILINE)
_SAVE_AS_TEXT = "A scene is a YAML text file: save it as plain text, best in UTF-8."


def read_bytes(file: str, mistakes: Mistakes) -> bytes:
    where, path = Location(file), Path(file)
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            mistakes.add(where, "This is a folder, not a scene file.", "Name the .yaml file inside it.")
        else:
            with path.open("rb") as stream:
                data = stream.read(MAX_FILE_BYTES + 1)
            if len(data) <= MAX_FILE_BYTES:
                return data
            message = f"The file is larger than the limit of {MAX_FILE_BYTES:,} bytes."
            mistakes.add(where, message, "Check that it is a scene file, and keep it to one operation.")
    except FileNotFoundError:
        mistakes.add(
            where,
            "There is no such file.",
            choices(path.name + ".yaml" * (not path.suffix), _scenes_beside(path), "Check the path."),
        )
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        mistakes.add(where, f"The file cannot be read: {reason}.", "Check the path and your permission to read it.")
    raise mistakes.error()


def _scenes_beside(path: Path) -> list[str]:
    try:
        return sorted(other.name for other in path.parent.iterdir() if other.suffix in (".yaml", ".yml"))
    except OSError:
        return []


def decode(data: bytes, file: str, mistakes: Mistakes) -> str:
    """The text, with every line where it was."""
    text = characters(data)
    if text is None:
        mistakes.stop(Location(file, 1), "The file is not text in any encoding that is known.", _SAVE_AS_TEXT)
    # DOS editors end a file with Ctrl-Z.
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    if control := _CONTROL.search(text):
        where = Location(file, text.count("\n", 0, control.start()) + 1)
        message = f"The file is not plain text: it holds the control character U+{ord(control[0]):04X}."
        mistakes.stop(where, message, _SAVE_AS_TEXT)
    text = unicodedata.normalize("NFC", _WIDE_SPACE.sub(" ", _INVISIBLE.sub("", text)))
    text = _VERSION.sub("", text)
    return "\n".join(map(_without_inner_tabs, text.split("\n"))) if "\t" in text else text


def characters(data: bytes) -> str | None:
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings:
        # Without a mark, UTF-16 shows by the zero that is half of each ASCII character.
        even, odd = data[0::2].count(0), data[1::2].count(0)
        wide = max(even, odd) > len(data) // 8
        encodings = ["utf-16-le" if odd > even else "utf-16-be"] if wide else ["utf-8", "cp1252"]
    for encoding in encodings:
        try:
            return data.removeprefix(codecs.BOM_UTF8).decode(encoding)
        except UnicodeDecodeError:
            continue
    return None


def _without_inner_tabs(line: str) -> str:
    """YAML allows a tab anywhere but in the indentation; the parser allows it almost nowhere."""
    content = line.lstrip(" \t")
    indent = line[: len(line) - len(content)] if content and not content.startswith("#") else ""
    return indent + content.replace("\t", " ")
