"""Class lists as gradebooks and forms export them, and workbooks made from rows. All the people are made up."""

import io
import zipfile
from html import escape

CANVAS = """\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Bot contest (4411),Current Score
    Points Possible,,,,,100.00,(read only)
"Müller, Zoë",1000,S1000,u1000,CS301,,
"Yağcioğlu, Tomás",1001,S1001,u1001,CS301,,
"Student, Test",1999,,0a1b2c3d4e5f60718293a4b5c6d7e8f901234567,CS301,,
"""
MOODLE = """\ufeffFirst name,Surname,ID number,Institution,Department,Email address
Zoë,Müller,1000,,,u1000@example.edu
Tomás,Yağcioğlu,1001,,,u1001@example.edu
"""
BLACKBOARD = """"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Last Access"\t"Availability"
"Müller"\t"Zoë"\t"zmuller"\t"1000"\t""\t"Yes"
"Yağcioğlu"\t"Tomás"\t"tyildirim"\t"1001"\t""\t"Yes"
"Lee_PreviewUser"\t"Ann"\t"alee_previewuser"\t""\t""\t"Yes"
"""
FORM_WITH_TEAMS = """Timestamp,Email Address,What is your name?,Team name,Bot name
2026/10/01 9:15:02 AM GMT+1,u1000@example.edu,Zoë Müller,Team 0,Bot1000
2026/10/01 9:15:02 AM GMT+1,u1001@example.edu,Tomás Yağcioğlu,Team 0,Bot1001
"""
FORM_WITH_USERNAMES = """Timestamp,Username,Your name
2026/10/01 9:14:00 AM GMT+1,u1000@example.edu,zoe
2026/10/01 9:15:02 AM GMT+1,u1000@example.edu,Zoë Müller
2026/10/01 9:15:02 AM GMT+1,u1001@example.edu,Tomás Yağcioğlu
"""
MICROSOFT_FORMS = """ID,Start time,Completion time,Email,Name,Name as on your card
1,10/1/26 9:15,10/1/26 9:16,u1000@example.edu,Zoë Müller,ZOE
2,10/1/26 9:15,10/1/26 9:16,u1001@example.edu,Tomás Yağcioğlu,TOMAS
"""
NAME_AND_SURNAME = "Name,Surname,Email\nZoë,Müller,u1000@example.edu\nTomás,Yağcioğlu,u1001@example.edu\n"
NAMESAKES = "name,email\nWei Chen,u1@example.edu\nWei Chen,u2@example.edu\nUma Varga,u3@example.edu\n"
TWO_NAMES = "Full name,Display name,Email\nZoë Müller,Zo,u1000@example.edu\n"

_OFFICE = "http://schemas.openxmlformats.org"
_OPEN_DOCUMENT = "urn:oasis:names:tc:opendocument:xmlns"


def _zipped(parts):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return packed.getvalue()


def xlsx(rows, more=""):
    """`more` is the XML of further rows."""

    def cell(place, value):
        if isinstance(value, int):
            return f'<c r="{place}"><v>{value}</v></c>'
        return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'

    data = "".join(
        f'<row r="{number}">{"".join(cell(f"{c}{number}", v) for c, v in zip("ABCDEF", row, strict=False))}</row>'
        for number, row in enumerate(rows, 1)
    )
    relation = f"{_OFFICE}/officeDocument/2006/relationships"

    def link(kind, target):
        return f'<Relationships><Relationship Id="r1" Type="{relation}/{kind}" Target="{target}"/></Relationships>'

    sheets = '<sheets><sheet name="Class" sheetId="1" r:id="r1"/></sheets>'
    return _zipped(
        {
            "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
            "xl/workbook.xml": f'<workbook xmlns:r="{relation}">{sheets}</workbook>',
            "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/sheet1.xml"),
            "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{data}{more}</sheetData></worksheet>",
        }
    )


def ods(rows, repeated=1):
    """The first sheet is a cover. Each cell and each row of the second is `repeated` so many times."""

    def cell(value):
        kind = f'"float" office:value="{value}"' if isinstance(value, int) else '"string"'
        attributes = f'table:number-columns-repeated="{min(repeated, 1000)}" office:value-type={kind}'
        return f"<table:table-cell {attributes}><text:p>{escape(str(value))}</text:p></table:table-cell>"

    def table(name, rows):
        start = f'<table:table-row table:number-rows-repeated="{repeated}">'
        lines = "".join(f"{start}{''.join(map(cell, row))}</table:table-row>" for row in rows)
        return f'<table:table table:name="{name}">{lines}</table:table>'

    spaces = " ".join(f'xmlns:{name}="{_OPEN_DOCUMENT}:{name}:1.0"' for name in ("office", "table", "text"))
    body = f"<office:spreadsheet>{table('Cover', [['Autumn term']])}{table('Class', rows)}</office:spreadsheet>"
    content = f"<office:document-content {spaces}><office:body>{body}</office:body></office:document-content>"
    return _zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": content,
        }
    )
