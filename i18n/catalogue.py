"""Brings the Qt catalogues into line with the source, and compiles them: `make messages`.

Qt's own extractors miss calls inside f-strings and file a plain `tr` under the wrong context.
"""

from __future__ import annotations

import ast
import re
import subprocess
import xml.etree.ElementTree as ET
from collections.abc import Mapping
from html import escape
from pathlib import Path

from ..algorithms.bridge.about import ROOT
from ..algorithms.bridge.language import CATALOGUES, CONTEXT

_MARKED = re.compile(r"tr\(|(Problem|\w+Error)\(('\w+'|problem\.code),")


def marked_calls(tree: ast.AST) -> list[ast.Call]:
    """`tr(template)`, and a problem or an error of ours, which has its code before the template."""
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args)
    return [call for call in calls if _MARKED.match(f"{ast.unparse(call.func)}({ast.unparse(call.args[0])},")]


def templates() -> list[str]:
    """In alphabetical order, so that moving code does not reorder the catalogues."""
    packages = ("algorithms", "core", "labelling", "start")
    files = [*ROOT.glob("*.py"), *(file for package in packages for file in ROOT.glob(f"{package}/**/*.py"))]
    calls = (call for file in files for call in marked_calls(ast.parse(file.read_bytes())))
    return sorted({str(call.args[-1].value) for call in calls if isinstance(call.args[-1], ast.Constant)})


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
