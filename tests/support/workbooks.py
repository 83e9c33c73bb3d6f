"""A workbook read back from its XML, since GDAL would not show what is a number or a formula."""

import xml.etree.ElementTree as ET
import zipfile


def sheets_of(path):
    with zipfile.ZipFile(path) as book:

        def part(name):
            return ET.fromstring(book.read(f"xl/{name}.xml"))  # noqa: S314

        texts = ["".join(text.itertext()).strip() for text in part("sharedStrings")]

        def value(cell):
            assert cell.find("{*}f") is None
            return texts[int(cell[0].text)] if cell.get("t") == "s" else float(cell[0].text)

        sheets = {}
        for number, sheet in enumerate(part("workbook").iterfind(".//{*}sheet"), start=1):
            head, *rows = (
                {cell.get("r").rstrip("0123456789"): value(cell) for cell in row}
                for row in part(f"worksheets/sheet{number}").iterfind(".//{*}row")
            )
            sheets[sheet.get("name")] = {title: [row.get(at) for row in rows] for at, title in head.items()}
        return sheets
