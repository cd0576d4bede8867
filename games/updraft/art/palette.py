"""Updraft's colours. Ramps run from shadow to light.

Magenta is kept for what hurts, and the scenery never uses it.
"""

INK = "#1c1230"

BRASS = ("#3a1e22", "#8a4a24", "#d08c34", "#f6c85a", "#fff4c4")
COPPER = ("#34142a", "#7a2e2c", "#c05c38", "#f09a5c", "#ffe0b0")
IRON = ("#16122c", "#2c2850", "#4a4a7c", "#7c84b0", "#d0d8f0")
RED = ("#46102c", "#9c1c30", "#e43c30", "#ff7c48", "#ffd8a0")
CREAM = ("#5c4460", "#b0909c", "#ecd8c0", "#fff4dc", "#ffffff")
TEAL = ("#0c2c44", "#106078", "#1ca8ac", "#6ce8d8", "#e8fff8")
LEATHER = ("#28141c", "#502828", "#80482c", "#b07444", "#e0b078")
FUR = ("#602418", "#b85018", "#f08828", "#ffb450", "#ffe8b0")
PLUM = ("#200c30", "#48185c", "#7c2c88", "#b858b0", "#f8c0e8")
WINE = ("#2c0820", "#68102c", "#a82440", "#e05c60", "#ffd0b8")
HARM = ("#500838", "#c00c68", "#ff3090", "#ff98c8", "#ffffff")
JADE = ("#0c3828", "#14783c", "#40c454", "#a8f478", "#f8ffd8")
AZURE = ("#101860", "#1c48c8", "#3c98ff", "#9ce0ff", "#ffffff")

SANDSTONE = ("#2a2044", "#503458", "#8c5460", "#c88464", "#f0b87c", "#ffe6ac")
GRASS = ("#16384c", "#1f5e54", "#3f8c48", "#8cbc44", "#d8e468", "#fcf8b0")
LEAVES = ("#1c3c54", "#246058", "#4a9050", "#9cc44c", "#f0ec88")
AUTUMN = ("#582848", "#a03c44", "#e07038", "#fcb048", "#ffec9c")
BASALT = ("#0c0820", "#1c143c", "#342860", "#54488c", "#8484c4", "#c8dcff")
STEEL = ("#080c20", "#16203e", "#2a3e64", "#4c6c94", "#a8d0e4")

LAMP = "#ffc860"
