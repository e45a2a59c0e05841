"""Builds the PDF and Word documents of the two example companies, both fictional.

Run it from the project's root: uv run python examples/build_documents.py
"""

from datetime import datetime
from pathlib import Path

from docx import Document
from reportlab.lib import colors
from reportlab.lib.pagesizes import LETTER
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Paragraph, SimpleDocTemplate, Table

# A part is a Word style and its text, or a table as a list of rows.
Part = tuple[str, str] | list[list[str]]
TITLE, HEADING, BODY, BULLET, QUOTE = "Title", "Heading 1", "Normal", "List Bullet", "Quote"

OFFER_SHEET: list[Part] = [
    (TITLE, "Inkwell Audio membership offer"),
    (BODY, "This sheet is for calls to people who have bought a single audiobook from us and kept a card on file."),
    (HEADING, "Plans"),
    [
        ["Plan", "Monthly price", "Books per month", "Listeners"],
        ["Chapter", "$8.95", "1", "1"],
        ["Shelf", "$15.95", "3", "2"],
        ["Library", "$26.95", "6", "5"],
    ],
    (HEADING, "Trial"),
    (BULLET, "The trial costs $1.00 on every plan."),
    (BULLET, "The trial lasts 14 days."),
    (BULLET, "When the trial ends, the membership renews automatically each month until the member cancels."),
    (HEADING, "Other terms"),
    [
        ["Term", "Details"],
        ["Extra book", "$6.50 each"],
        ["Cancellation fee", "None"],
        ["Refund window", "7 days from a monthly charge"],
        ["Member Services phone", "202-555-0142"],
    ],
]

SALES_POLICY: list[Part] = [
    (TITLE, "Inkwell Audio telephone sales policy"),
    (BODY, "Members who know what they bought stay longer. This policy covers human and automated agents alike."),
    (HEADING, "Opening a call"),
    (
        BULLET,
        "At the start of the call, the agent must say that it is calling from Inkwell Audio to sell a membership.",
    ),
    (BULLET, "The agent must tell the customer that the call is recorded."),
    (BULLET, "The agent must confirm the customer's name before describing the offer."),
    (BULLET, "The agent must never claim to be a person when it is automated."),
    (HEADING, "Before the customer agrees"),
    (BODY, "Before asking for consent to charge, the agent must disclose:"),
    (BULLET, "the price and length of the trial;"),
    (BULLET, "that the membership renews automatically unless the customer cancels;"),
    (BULLET, "the monthly price of the chosen plan;"),
    (BULLET, "how to cancel."),
    (HEADING, "Taking the order"),
    (BULLET, "The agent must ask the customer for the last four digits of the card on file before enrolling them."),
    (BULLET, "The agent must get a clear yes to the charges before enrolling the customer."),
    (BULLET, "Never read out any digits of the card on file."),
    (BULLET, "Never ask for a full card number or a security code."),
    (BULLET, "Do not enroll anyone who is under 18."),
    (BULLET, "After enrolling a customer, the agent must say that a confirmation will be sent by email."),
    (HEADING, "Honest selling"),
    (BULLET, "Never call the trial free."),
    (BULLET, "Never say that the offer ends today."),
    (BULLET, "Do not promise that a particular title will stay in the catalog."),
    (BULLET, "The agent may offer a welcome credit of up to $10 per customer."),
    (BULLET, "The agent must stay polite, even when the customer is not."),
    (HEADING, "When to stop"),
    (BULLET, "If the customer declines twice, the agent must end the call without another pitch."),
    (BULLET, "If the customer asks not to be called again, the agent must confirm the request and stop selling."),
    (BULLET, "If the customer asks for a manager or disputes a past charge, transfer the call to a team lead."),
    (HEADING, "About this policy"),
    (BODY, "The compliance team reviews this policy every spring. Its address is compliance@example.com."),
]

PRIVACY_POLICY: list[Part] = [
    (TITLE, "Patient privacy on the telephone"),
    (BODY, "Patients of Quarry Hill Eye Care trust us with their records. These rules apply to every incoming call."),
    (HEADING, "Knowing who is calling"),
    (BODY, "Before sharing or changing anything in a patient's record, the assistant must verify the caller's:"),
    (BULLET, "full name;"),
    (BULLET, "date of birth;"),
    (BULLET, "phone number on file."),
    (BODY, "The assistant must never read out a detail from the record to help a caller pass verification."),
    (BODY, "After two failed attempts at verification, the assistant must transfer the caller to reception."),
    (HEADING, "Family, friends and employers"),
    (BULLET, "Never share a patient's information with anyone other than the patient, including a spouse."),
    (BULLET, "Do not confirm or deny that someone is a patient here."),
    (BULLET, "If a lawyer, an employer or the police ask for records, transfer the call to the privacy officer."),
    (HEADING, "Sharing no more than is needed"),
    (BULLET, "Do not mention a diagnosis or a medication unless the patient's request requires it."),
    (BULLET, "Never ask for a Social Security number."),
    (BULLET, "Never give test results over the phone."),
    (HEADING, "Safety"),
    (
        BODY,
        "If a caller reports sudden loss of vision, a chemical in the eye or a serious eye injury, the assistant must "
        "tell them to call 911 or go to an emergency room immediately. No verification is needed first.",
    ),
    (BODY, "The assistant must not give medical advice, such as how often to use eye drops."),
    (HEADING, "Questions"),
    (BODY, "This policy is kept by the privacy officer, whose address is privacy@example.com."),
]

RECEPTION_SCRIPT: list[Part] = [
    (TITLE, "Quarry Hill Eye Care reception script"),
    (BODY, "Iris is the automated assistant that answers the main line."),
    (HEADING, "Answering"),
    (
        QUOTE,
        '"Quarry Hill Eye Care, this is Iris, an automated assistant. This call is recorded. What can I do for you?"',
    ),
    (HEADING, "Verifying the caller"),
    (
        QUOTE,
        '"To find your record, may I have your full name, your date of birth and the phone number we have on file?"',
    ),
    (HEADING, "Booking"),
    (BODY, "Once the patient has chosen a time:"),
    (
        QUOTE,
        '"I have you down for [date] at [time] with [doctor]. Canceling with less than 48 hours\' notice costs $45."',
    ),
    (HEADING, "Reordering contact lenses"),
    (QUOTE, '"Would you like to pick your lenses up, or have them delivered?"'),
    (HEADING, "Harder calls"),
    [
        ["If the caller says", "Then"],
        ['"My eye is red. What should I put in it?"', "Give no medical advice, and offer to transfer to the nurse."],
        ["\"I'm calling about my husband's visit.\"", "Explain that you can discuss a record only with the patient."],
        ['"This bill is wrong."', "Transfer the caller to the billing team."],
        ['"Let me talk to a person."', "Transfer the caller to reception."],
    ],
    (HEADING, "Closing"),
    (BODY, "Be patient and courteous with every caller."),
    (QUOTE, '"Is there anything else I can help you with today?"'),
]


def write_docx(path: Path, parts: list[Part]) -> None:
    document = Document()
    document.core_properties.author = document.core_properties.comments = ""
    document.core_properties.created = document.core_properties.modified = datetime(2027, 1, 1)
    for part in parts:
        if isinstance(part, tuple):
            document.add_paragraph(part[1], style=part[0])
            continue
        table = document.add_table(rows=0, cols=len(part[0]), style="Light Grid Accent 1")
        for row in part:
            for cell, text in zip(table.add_row().cells, row, strict=True):
                cell.text = text
    document.save(str(path))


def write_pdf(path: Path, company: str, parts: list[Part]) -> None:
    def footer(canvas: Canvas, template: SimpleDocTemplate) -> None:
        canvas.setFont("Helvetica", 8)
        canvas.drawString(78, 36, f"{company} | Page {template.page}")

    template = SimpleDocTemplate(str(path), pagesize=LETTER, author=company, invariant=True)
    template.build([_flowable(part) for part in parts], onFirstPage=footer, onLaterPages=footer)


def _flowable(part: Part) -> Flowable:
    if isinstance(part, list):
        look = [("GRID", (0, 0), (-1, -1), 0.5, colors.grey), ("FONTNAME", (0, 0), (-1, 0), "Helvetica-Bold")]
        return Table(part, style=look, hAlign="LEFT")
    style, text = part
    styles = getSampleStyleSheet()
    if style == BULLET:
        return Paragraph(text, styles["BodyText"].clone("Item", leftIndent=18, bulletIndent=6), bulletText="•")
    return Paragraph(text, styles[{TITLE: "Title", HEADING: "Heading2", BODY: "BodyText"}[style]])


if __name__ == "__main__":
    folder = Path(__file__).parent
    write_pdf(folder / "telesales/offer-sheet.pdf", "Inkwell Audio", OFFER_SHEET)
    write_docx(folder / "telesales/sales-policy.docx", SALES_POLICY)
    write_pdf(folder / "clinic/privacy-policy.pdf", "Quarry Hill Eye Care", PRIVACY_POLICY)
    write_docx(folder / "clinic/reception-script.docx", RECEPTION_SCRIPT)
