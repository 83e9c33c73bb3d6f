"""Brings the Qt catalogues into line with the source, and compiles them: `make messages`.

Qt's own extractors miss calls inside f-strings and file a plain `tr` under the wrong context.
"""

from __future__ import annotations

import ast
import subprocess
import xml.etree.ElementTree as ET
from collections.abc import Mapping
from html import escape
from pathlib import Path

from ..algorithms.bridge.about import ROOT
from ..algorithms.bridge.language import CATALOGUES, CONTEXT


def templates() -> list[str]:
    files = sorted([*ROOT.glob("*.py"), *ROOT.glob("algorithms/**/*.py"), *ROOT.glob("core/**/*.py")])
    found = []
    for file in files:
        nodes = ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        calls = [
            node for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "tr"
        ]
        found += [ast.literal_eval(call.args[0]) for call in sorted(calls, key=lambda call: call.lineno)]
    return list(dict.fromkeys(found))


def path_of(code: str) -> Path:
    return ROOT / "i18n" / f"mapassay_{code}.ts"


def translations(code: str) -> dict[str, str]:
    messages = ET.parse(path_of(code)).iter("message")  # noqa: S314 - the project's own file
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}


def write(code: str, translated: Mapping[str, str]) -> None:
    lines = ['<?xml version="1.0" encoding="utf-8"?>', "<!DOCTYPE TS>"]
    lines += [f'<TS version="2.1" language="{code}" sourcelanguage="en">', f"<context><name>{CONTEXT}</name>"]
    for template in templates():
        source, text = (escape(part, quote=False) for part in (template, translated.get(template, "")))
        state = "" if text else ' type="unfinished"'
        lines += [
            f"<message><source>{source}</source>",
            f"  <translation{state}>{text}</translation></message>",
        ]
    path_of(code).write_text("\n".join([*lines, "</context></TS>\n"]), encoding="utf-8")
    subprocess.run(["lrelease", str(path_of(code))], check=True)


if __name__ == "__main__":
    for language in CATALOGUES.values():
        write(language, translations(language))
