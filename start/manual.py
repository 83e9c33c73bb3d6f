"""Shows the pages in docs/, which need neither a network nor a program that reads Markdown."""

from __future__ import annotations

import re

from qgis.PyQt.QtCore import Qt, QUrl
from qgis.PyQt.QtGui import QDesktopServices, QTextCursor
from qgis.PyQt.QtWidgets import QHBoxLayout, QPushButton, QTextBrowser, QVBoxLayout, QWidget

from ..algorithms.bridge.about import ROOT
from ..algorithms.bridge.language import say
from ..core.messages import tr

CONTENTS = "../README.md#manual"


class Manual(QWidget):
    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent, Qt.WindowType.Window, objectName="MapAssayManual")
        self.setWindowTitle(say(tr("MapAssay manual")))
        self.browser = QTextBrowser(openLinks=False)
        self.browser.document().setDocumentMargin(16)
        self.browser.anchorClicked.connect(self._follow)
        back, contents = QPushButton(say(tr("Back")), enabled=False), QPushButton(say(tr("Contents")))
        back.clicked.connect(self.browser.backward)
        self.browser.backwardAvailable.connect(back.setEnabled)
        contents.clicked.connect(lambda: self.open_page(CONTENTS))
        column, buttons = QVBoxLayout(self), QHBoxLayout()
        buttons.addWidget(back)
        buttons.addWidget(contents)
        buttons.addStretch()
        column.addLayout(buttons)
        column.addWidget(self.browser)
        self.resize(860, 640)

    def open_page(self, page: str) -> None:
        """`page` is written as a link between the pages is, such as "design.md#reach-a-margin"."""
        self.show()
        self.raise_()
        self.activateWindow()
        self._follow(QUrl.fromLocalFile(f"{ROOT / 'docs'}/").resolved(QUrl(page)))

    def _follow(self, link: QUrl) -> None:
        address = self.browser.source().resolved(link)
        if not (address.isLocalFile() and address.path().endswith(".md")):
            QDesktopServices.openUrl(address)
            return
        self.browser.setSource(address)
        if address.hasFragment():
            self._scroll_to(address.fragment())

    def _scroll_to(self, anchor: str) -> None:
        """Qt gives Markdown's headings no anchors."""
        block = self.browser.document().begin()
        while block.isValid():
            words = re.sub(r"[^\w -]", "", block.text().lower())
            if block.blockFormat().headingLevel() and words.replace(" ", "-") == anchor:
                # Coming from the end leaves the heading at the top.
                self.browser.moveCursor(QTextCursor.MoveOperation.End)
                self.browser.setTextCursor(QTextCursor(block))
                return
            block = block.next()
