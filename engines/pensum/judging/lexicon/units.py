"""Units of measure, by their names."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from engines.pensum.judging.lexicon import cldr
from engines.pensum.judging.text import fold


@dataclass(frozen=True, slots=True)
class Unit:
    """A unit of measure. Its `code` starts with its dimension: length-meter."""

    code: str
    size: Fraction | None = None
    """In the dimension's base unit, if it converts by a factor."""

    @property
    def dimension(self) -> str:
        return self.code.partition("-")[0]

    def per(self, time: "Unit") -> "Unit | None":
        """Return the speed that the two make, if they are a length and a duration."""
        if (self.dimension, time.dimension) == ("length", "duration") and self.size and time.size:
            length, duration = self.code.partition("-")[2], time.code.partition("-")[2]
            return Unit(f"speed-{length}-per-{duration}", self.size / time.size)
        return None


# Each unit under its name in the locale data: its size, then the names that the data lacks.
_UNITS = {
    "length-kilometer": "1000 km kilometre kilometres kms",
    "length-meter": "1 m metre metres",
    "length-centimeter": "0.01 cm centimetre centimetres",
    "length-millimeter": "0.001 mm millimetre millimetres",
    "length-mile": "1609.344 mi",
    "length-mile-scandinavian": "10000 mil",
    "length-yard": "0.9144 yd yds",
    "length-foot": "0.3048 ft",
    "length-inch": "0.0254",
    "length-light-year": "9460730472580800",
    "area-square-kilometer": "1000000 km2 sqkm squarekilometre squarekilometres",
    "area-hectare": "10000 ha",
    "area-square-meter": "1 m2 sqm kvm squaremetre squaremetres",
    "area-square-centimeter": "0.0001 cm2 sqcm squarecentimetre squarecentimetres",
    "volume-cubic-meter": "1000 m3 cubicmetre cubicmetres",
    "volume-cubic-centimeter": "0.001 cm3 cc cubiccentimetre cubiccentimetres",
    "mass-tonne": "1000 ton tons tonne tonnes",
    "mass-kilogram": "1 kg kilo kilos",
    "mass-gram": "0.001 g gr",
    "mass-milligram": "0.000001 mg",
    "mass-pound": "0.45359237 lb lbs",
    "mass-ounce": "0.028349523125 oz",
    "volume-liter": "1 l litre litres",
    "volume-deciliter": "0.1 dl",
    "volume-centiliter": "0.01 cl",
    "volume-milliliter": "0.001 ml",
    "duration-year": "31557600 yrs",
    "duration-month": "2629800",
    "duration-week": "604800",
    "duration-day": "86400 døgn",
    "duration-hour": "3600 h hrs",
    "duration-minute": "60 min mins",
    "duration-second": "1 s sec secs sek sekundet",
    "speed-kilometer-per-hour": "5/18 kmh kmt kmu kph kmperhour kmitimen kmperuur",
    "speed-meter-per-second": "1 ms",
    "speed-mile-per-hour": "0.44704 mph",
    "digital-kilobyte": "1000 kb",
    "digital-megabyte": "1000000 mb",
    "digital-gigabyte": "1000000000 gb",
    "frequency-hertz": "1 hz",
    "frequency-kilohertz": "1000 khz",
    "electric-volt": "1 v",
    "power-watt": "1 w",
    "power-kilowatt": "1000 kw",
    "concentr-percent": "1 % pct",
    "concentr-permille": "0.1",
}
# Units that do not convert by a factor. Plain "degrees" match any temperature.
_UNITS_WITHOUT_SIZE = {
    "temperature-celsius": "c celsius celcius",
    "temperature-fahrenheit": "f fahrenheit",
    "temperature-kelvin": "kelvin",
    "money-dollar": "$ dollar dollars usd",
    "money-euro": "€ euro euros eur",
    "money-pound": "£ gbp",
    "money-krone": "kr kroner dkk",
}
_DEGREES = "° deg degree degrees grad grader graad graden"
DEGREES = Unit("temperature")


@cache
def unit_names(lang: str) -> dict[str, Unit]:
    """Return the units by their names, which are folded and have no spaces."""
    units = {code: Unit(code, Fraction(entry.split()[0])) for code, entry in _UNITS.items()}
    units |= {code: Unit(code) for code in _UNITS_WITHOUT_SIZE}
    codes = {**cldr.units(units, "en"), **cldr.units(units, lang)}
    codes = {name: code for name, code in codes.items() if len(name) > 2}
    codes |= {n: code for code, entry in _UNITS.items() for n in fold(entry).split()[1:]}
    codes |= {n: code for code, entry in _UNITS_WITHOUT_SIZE.items() for n in entry.split()}
    named = {name: units[code] for name, code in codes.items()}
    scales = {name: unit for name, unit in named.items() if unit.dimension == DEGREES.dimension}
    named |= {word + name: unit for word in _DEGREES.split() for name, unit in scales.items()}
    return named | dict.fromkeys(_DEGREES.split(), DEGREES)
