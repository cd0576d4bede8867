"""The colours of the five hours from sunset to midnight. Ramps run from shadow to light.

Only what shines has a channel at its full value, which is how haze knows to spare it.
"""

from dataclasses import dataclass

Shades = tuple[str, ...]

INK = "#1e1028"
FLAME = "#ffd878"
GOLD = ("#8a4418", "#e8a030", "#f8e488")
RED = ("#701434", "#c82c40", "#f0684c")
CREAM = ("#b890a4", "#f0dcd4", "#f8f4ec")
IRON = ("#1c1630", "#3c3458", "#787098")
WOOD = ("#40202c", "#7c4838", "#c08450")
GLOOM = ("#28104c", "#6030a0", "#b070e0")


@dataclass(frozen=True)
class Mood:
    name: str
    sky: Shades  # From the top down to the horizon.
    clouds: Shades
    hazes: Shades  # Of the far, middle and near scenery.
    mist: str  # What lies at the foot of each.
    rock: Shades
    turf: Shades
    leaves: Shades
    bark: Shades
    blossom: Shades
    shine: str  # Of its crystals, spores and flowers.
    weather: str  # A kind of particle.


MEADOW = Mood(
    "meadow", sky=("#3c3478", "#84508c", "#d8707c", "#f8a060", "#fcd880", "#fcecb0"),
    clouds=("#784880", "#c0607c", "#f89068", "#fcd898"),
    hazes=("#c8788c", "#9c547c", "#60345c"), mist="#f8b480",
    rock=("#24142c", "#40223c", "#804444", "#c88050", "#f0c080"),
    turf=("#28383c", "#486838", "#90a038", "#d8d058", "#f8f098"),
    leaves=("#481c40", "#8c2c3c", "#d05830", "#f09838", "#f8d870"),
    bark=("#2c1428", "#582c34", "#a86040"), blossom=("#a02838", "#e85040", "#f8a070"),
    shine="#ffc860", weather="leaves")

WOODS = Mood(
    "woods", sky=("#1c1450", "#40247c", "#8438a0", "#d860a8", "#f8a0b0", "#fcd0c0"),
    clouds=("#442478", "#80389c", "#d868b0", "#f8b8c8"),
    hazes=("#a050a8", "#683490", "#381c64"), mist="#e888c0",
    rock=("#140c2c", "#241848", "#483070", "#8058a0", "#c898d0"),
    turf=("#142448", "#185868", "#289c88", "#68d8a0", "#c8f8c8"),
    leaves=("#28185c", "#582888", "#a040a8", "#e878c0", "#f8c0e0"),
    bark=("#180c30", "#34205c", "#7850a0"), blossom=("#801858", "#d83878", "#f890a0"),
    shine="#ffb0e8", weather="fireflies")

GROTTO = Mood(
    "grotto", sky=("#041828", "#083850", "#106878", "#28a0a0", "#60d0c0", "#30989c"),
    clouds=("#14607800", "#28909860", "#58c8c080", "#a8f0e090"),
    hazes=("#1c8490", "#105870", "#0a3450"), mist="#48c0bc",
    rock=("#060c20", "#0e1c38", "#204068", "#40789c", "#90d0e0"),
    turf=("#20184c", "#483090", "#8058d0", "#b890f0", "#e8d8f8"),
    leaves=("#082840", "#0c5060", "#188c88", "#48d0b0", "#b0f8d8"),
    bark=("#0c1430", "#203860", "#5080a8"), blossom=("#184890", "#3098e0", "#98e8f8"),
    shine="#80fff0", weather="motes")

FELL = Mood(
    "fell", sky=("#080c30", "#101c54", "#1c3878", "#38609c", "#7898c4", "#d8b8d0"),
    clouds=("#243c7800", "#40609c90", "#7898c8c0", "#c8d8f0e0"),
    hazes=("#6484bc", "#3c5898", "#203068"), mist="#94b0dc",
    rock=("#0e1230", "#1a2448", "#344878", "#6080b0", "#b0d0e8"),
    turf=("#4860a8", "#7898d8", "#b8d0f0", "#e0ecf4", "#f4f4f4"),
    leaves=("#0c1c3c", "#143c54", "#206468", "#489488", "#98d0b8"),
    bark=("#181430", "#38304c", "#787090"), blossom=("#801838", "#d83048", "#f89088"),
    shine="#b0e8ff", weather="snow")

CASTLE = Mood(
    "castle", sky=("#06041c", "#100c38", "#201858", "#382878", "#604098", "#9868b0"),
    clouds=("#1c1650", "#382c78", "#7868b0", "#d8d0ec"),
    hazes=("#50408c", "#302668", "#1c1648"), mist="#7860b0",
    rock=("#100c24", "#1e1a3c", "#403c68", "#7c78a4", "#d0c8e0"),
    turf=("#383058", "#686090", "#a098bc", "#d8d0e0", "#f4f0e8"),
    leaves=("#101838", "#183050", "#285868", "#509088", "#b0d8c0"),
    bark=("#140c28", "#2c2448", "#686090"), blossom=("#700c30", "#c81c48", "#f87080"),
    shine="#ffe8b0", weather="petals")
