"""Hands that several tests share."""

from pusoy.chinese import Setting


def setting(text):
    return Setting(*text.split("/"))


TRIPS = setting("6C 6S 6H / 4C 4S 4H 9C 9S / KC KS KH 8C 8S")
QUADS = setting("QC QS 7H / JC JS JH 2C 2S / 5C 5S 5H 5D AC")
WEAK = setting("2D 3C 4D / 7C 8D 9H JD QH / TC TS 3S 6D AH")
"""Shares no card with TRIPS or QUADS, and loses every row to both."""
MIS_SET = setting("TC TS 3S / 7C 8D 9H JD QH / 2D 3C 4D 6D AH")
"""The cards of WEAK, out of order."""
LAST = setting("2H 8H 9D / 7S 7D QD KD TH / AS AD 3H 3D TD")
"""The rest of the deck."""

DRAGON = "2C 3D 4H 5S 6C 7D 8H 9S TC JD QH KS AC"
OTHER_DRAGON = "2D 3H 4S 5C 6D 7H 8S 9C TD JH QS KC AD"
SIX_PAIRS = "2H 2S 4C 4D 6H 6S 8C 8D TH TS QC QD AH"
"""Shares no card with either dragon."""
NO_NATURAL = "2H 2S 4C 4D 6H 6S 8C 8D TH TS QC KD AH"
"""Shares no card with either dragon."""
