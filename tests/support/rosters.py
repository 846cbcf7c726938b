"""Rosters for tests: a short way to read one, and the smallest workbooks that open."""

import io
import zipfile
from xml.sax.saxutils import escape

from fogline.server.classes.rosters.reading import read_roster
from fogline.server.classes.rosters.roster import Choices

_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_ODS = "application/vnd.oasis.opendocument.spreadsheet"


def read(source, known=(), **choices):
    data = source.encode() if isinstance(source, str) else source
    return read_roster(data, Choices(**choices), known)


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return packed.getvalue()


def xlsx(hidden=(), **sheets):
    """Each sheet maps addresses such as "B2" to values."""

    def cell(at, value):
        if isinstance(value, str):
            return f'<c r="{at}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f'<c r="{at}"><v>{value}</v></c>'

    listed = links = ""
    files = {}
    for name, cells in sheets.items():
        state = "hidden" if name in hidden else "visible"
        listed += f'<sheet name="{name}" state="{state}" r:id="{name}"/>'
        links += f'<Relationship Id="{name}" Type="{_OFFICE}/worksheet" '
        links += f'Target="worksheets/{name}.xml"/>'
        rows = "".join(f"<row>{cell(*each)}</row>" for each in cells.items())
        files[f"xl/worksheets/{name}.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    book = f'<Relationship Id="b" Type="{_OFFICE}/officeDocument" Target="xl/workbook.xml"/>'
    files["_rels/.rels"] = f"<Relationships>{book}</Relationships>"
    files["xl/workbook.xml"] = f'<workbook xmlns:r="{_OFFICE}"><sheets>{listed}</sheets></workbook>'
    files["xl/_rels/workbook.xml.rels"] = f"<Relationships>{links}</Relationships>"
    return zipped(files)


def ods_row(*values, across=1, down=1):
    """An empty value is an empty cell. Each cell and the row can be repeated, as in the format."""
    cells = "".join(
        f'<table:table-cell table:number-columns-repeated="{across}"'
        + (f' office:value-type="string"><text:p>{value}</text:p>' if value else ">")
        + "</table:table-cell>"
        for value in values
    )
    return f'<table:table-row table:number-rows-repeated="{down}">{cells}</table:table-row>'


def ods(*rows):
    table = f'<table:table table:name="Class">{"".join(rows)}</table:table>'
    content = f"<office:document-content>{table}</office:document-content>"
    return zipped({"mimetype": _ODS, "META-INF/manifest.xml": "<m/>", "content.xml": content})
