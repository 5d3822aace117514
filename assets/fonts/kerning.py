"""The kerning of Gemfall Display, in thousandths of an em.

Each row kerns every character on its left against every character on its right, and a
later row overrides an earlier one. Accented letters follow their base letters. Figures
are never kerned against each other or their separators, so a score keeps its width.
"""

ROUND = "CGOQŒ"

# Left, right, the amount between capitals, and between a capital and a small capital.
# Two small capitals take the first amount, scaled to their size.
LETTER_PAIRS = [
    ("A", "V", -130, -105),
    ("A", "W", -95, -80),
    ("A", "Y", -105, -85),
    ("A", "T", -75, -60),
    ("A", "U", -42, -30),
    ("A", ROUND, -40, -20),
    ("AKLRX", "AXÆ", 14, 14),
    ("B", "VWY", -28, -12),
    ("B", "AÆ", -14, -10),
    ("DO", "AÆ", -40, -30),
    ("DOQ", "VW", -36, -8),
    ("DOQ", "XY", -42, -14),
    ("DOQ", "JTZ", -12, 0),
    ("P", "BDEFHIKLMNPR", 0, -10),
    ("FP", ROUND + "S", -4, -24),
    ("FP", "AÆ", -80, -100),
    ("FP", "J", -65, -85),
    ("G", "VWY", -20, -6),
    ("JU", "AÆ", -38, -38),
    ("KX", ROUND, -42, -32),
    ("KX", "TUVWY", 0, -42),
    ("L", "T", -80, -65),
    ("L", "VY", -100, -80),
    ("L", "W", -78, -65),
    ("L", "U", -22, -16),
    ("N", "AÆ", -28, -28),
    ("R", ROUND + "U", -22, -18),
    ("R", "T", -28, -26),
    ("R", "VWY", -55, -45),
    ("VWY", "BDEFHIKLMNPRUXZ", 0, -30),
    ("T", "AÆ", -75, -100),
    ("T", "J", -55, -85),
    ("T", ROUND, -14, -36),
    ("VWY", "TVWY", 10, -18),
    ("V", "AÆ", -130, -145),
    ("VY", "J", -85, -110),
    ("VY", ROUND, -40, -85),
    ("VY", "S", -18, -62),
    ("W", "AÆ", -95, -115),
    ("W", "J", -70, -90),
    ("W", ROUND, -30, -65),
    ("W", "S", -14, -48),
    ("Y", "AÆ", -105, -135),
]

# Left, right and the amount, for exactly these characters.
OTHER_PAIRS = [
    ("FPTVWY", ".,…", -95),
    ("fptvwy", ".,…", -70),
    ("DOUdou", ".,…", -22),
    ("AL", "’”'\"", -90),
    ("al", "’”'\"", -40),
    ("‘“'\"’", "AÆ", -85),
    ("‘“'\"’", "aæJj", -60),
    ("’'", "scgoq", -28),
    ("TVWY", "-–—", -50),
    ("-–—", "TVWY", -50),
    ("tvwy", "-–—", -26),
    ("-–—", "tvwy", -26),
    ("¿¡", "TVWY", -40),
    ("Qq", ",;)]}", 70),
    ("a", "TVWY", -85),
    ("l", "TVWY", -70),
]
