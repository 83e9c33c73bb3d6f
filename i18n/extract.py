"""Writes the Qt catalogue that translations start from: `make messages`.

Qt's own extractors miss calls inside f-strings and file a plain `tr` under the wrong context.
"""

from __future__ import annotations

import ast
from html import escape
from pathlib import Path

ROOT = Path(__file__).parents[1]
CATALOGUE = ROOT / "build" / "mapassay.ts"


def templates() -> list[str]:
    files = sorted([*ROOT.glob("*.py"), *ROOT.glob("algorithms/**/*.py"), *ROOT.glob("core/**/*.py")])
    calls = (
        node
        for file in files
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "tr"
    )
    return list(dict.fromkeys(ast.literal_eval(call.args[0]) for call in calls))


def catalogue() -> str:
    messages = (
        f'<message><source>{escape(template)}</source><translation type="unfinished"/></message>'
        for template in templates()
    )
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n<TS version="2.1" sourcelanguage="en">'
    return "\n".join([head, "<context><name>MapAssay</name>", *messages, "</context></TS>\n"])


if __name__ == "__main__":
    CATALOGUE.parent.mkdir(exist_ok=True)
    CATALOGUE.write_text(catalogue(), encoding="utf-8")
