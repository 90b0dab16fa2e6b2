"""Countries, big cities and languages, each under all its names."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engines.pensum.judging.lexicon import cldr
from engines.pensum.judging.text import normalise

# The locale data has one name for each country, and only the cities that name a time zone.
_ALSO_KNOWN_AS = {
    "country:US": "USA, US, America, Amerika, United States of America, VS, Forenede Stater, "
    "Amérique, Stati Uniti d'America",
    "country:GB": "UK, Great Britain, Britain, Groot-Brittannië, VK, Großbritannien, "
    "Grande-Bretagne, Gran Bretagna",
    "country:NL": "Holland, Nederlandene, Hollande, Olanda",
    "country:AE": "UAE, VAE",
    "country:CZ": "Czech Republic, Tschechische Republik, République tchèque",
    "country:TR": "Turkey",
    "country:MM": "Myanmar, Burma, Birma",
    "country:SZ": "Swaziland",
    "country:CI": "Ivory Coast",
    "country:CV": "Cabo Verde",
    "country:TL": "East Timor, Østtimor",
    "country:BY": "Hviderusland, Wit-Rusland, Weißrussland",
    "country:VA": "Vatican, Vatikanet, Vaticaan, Vatikan, Vaticano",
    "country:PS": "Palestine, Palæstina, Palestina",
    "country:HK": "Hong Kong",
    "country:MO": "Macao, Macau",
    "country:CD": "Democratic Republic of the Congo, DR Congo, DRC",
    "country:CG": "Republic of the Congo",
    "country:GB-ENG": "England, Engeland, Angleterre, Inghilterra",
    "country:GB-SCT": "Scotland, Skotland, Schotland, Schottland, Écosse, Scozia",
    "country:GB-WLS": "Wales, Pays de Galles, Galles",
    "country:GB-NIR": "Northern Ireland, Nordirland, Noord-Ierland, Irlande du Nord, "
    "Irlanda del Nord",
    "language:nl": "hollandsk, nederlandsk, Holländisch, hollandais",
}
_CITIES = """
    Beijing, Peking, Pékin, Pechino; Mumbai, Bombay; New Delhi, Nieuw-Delhi, Neu-Delhi, Delhi;
    The Hague, Den Haag, Haag, 's-Gravenhage, La Haye, L'Aia; Antwerp, Antwerpen, Anvers, Anversa;
    Bruges, Brugge, Brügge; Ghent, Gent, Gand; Liège, Luik, Lüttich, Liegi;
    Munich, München, Monaco di Baviera; Cologne, Köln, Keulen, Colonia; Hamburg, Hambourg, Amburgo;
    Nuremberg, Nürnberg, Neurenberg, Norimberga; Aachen, Aken, Aix-la-Chapelle, Aquisgrana;
    Frankfurt, Francfort, Francoforte; Dresden, Dresde, Dresda; Leipzig, Lipsia; Mainz, Mayence;
    Stuttgart, Stoccarda; Salzburg, Salzbourg, Salisburgo; Geneva, Genève, Genf, Ginevra;
    Basel, Bâle, Basilea, Bazel; Bern, Berne, Berna; Lucerne, Luzern, Lucerna;
    Venice, Venedig, Venetië, Venezia, Venise; Florence, Firenze, Florenz; Padua, Padova, Padoue;
    Milan, Milano, Milaan, Mailand; Naples, Napoli, Napels, Neapel; Turin, Torino, Turijn;
    Genoa, Genova, Genua, Gênes; Marseille, Marseilles, Marsiglia; Lyon, Lyons, Lione;
    Nice, Nizza; Strasbourg, Straßburg, Straatsburg, Strasburgo; Seville, Sevilla, Siviglia;
    Barcelona, Barcelone, Barcellona; Edinburgh, Édimbourg, Edimburgo; Porto, Oporto;
    Kraków, Krakau, Cracow, Cracovie, Cracovia; Gdańsk, Danzig; Gothenburg, Göteborg, Gotenburg;
    Elsinore, Helsingør; Cape Town, Kapstaden, Kaapstad, Kapstadt, Le Cap, Città del Capo;
    Mecca, Mekka, La Mecque, La Mecca; Alexandria, Alexandrië, Alexandrie, Alessandria d'Egitto
"""


@cache
def _index() -> tuple[dict[str, tuple[str, ...]], dict[str, tuple[tuple[str, str], ...]]]:
    """Return the codes by plain name, and the names by code, in all the judge's languages."""
    pairs = [pair for lang in cldr.LANGUAGES for pair in cldr.places(lang)]
    pairs += [(code, n) for code, names in _ALSO_KNOWN_AS.items() for n in names.split(", ")]
    cities = (city.strip().split(", ") for city in _CITIES.split(";"))
    pairs += [(f"city:{city[0]}", name) for city in cities for name in city]
    names: dict[str, dict[str, str]] = defaultdict(dict)
    for code, name in pairs:
        names[code][normalise(name)] = name
    return _codes_by_name(pairs), {code: tuple(found.items()) for code, found in names.items()}


def _codes_by_name(pairs: Iterable[tuple[str, str]]) -> dict[str, tuple[str, ...]]:
    codes: dict[str, set[str]] = defaultdict(set)
    for code, name in dict.fromkeys(pairs):
        codes[normalise(name)].add(code)
    return {plain: tuple(sorted(found)) for plain, found in codes.items()}


class Atlas:
    """Looks places up by their normalised names."""

    def __init__(self, lang: str) -> None:
        codes, self._names = _index()
        # A name means what it does in this language: the French Mexico is the city.
        own = _codes_by_name(cldr.places(lang))
        self._codes = codes | {
            plain: found for plain, found in own.items() if set(found) != set(codes.get(plain, ()))
        }
        self._plain = list(self._codes)

    def codes(self, plain: str) -> set[str]:
        """Return the codes of what `plain` names, such as `country:DK`."""
        return set(self._codes.get(plain, ()))

    def kinds(self, plain: str) -> set[str]:
        """Return which of "country", "city" and "language" it names."""
        return {code.partition(":")[0] for code in self.codes(plain)}

    def names(self, plain: str) -> list[tuple[str, str]]:
        """Return all the names of what `plain` names, each normalised and as written."""
        return [name for code in self._codes.get(plain, ()) for name in self._names[code]]

    def nearest(self, plain: str) -> set[str]:
        """Return the places that `plain` names, or else those that it is one slip away from."""
        if plain in self._codes:
            return self.codes(plain)
        if len(plain) < 4:
            return set()
        near = process.extract(plain, self._plain, scorer=OSA.distance, score_cutoff=1, limit=None)
        return {code for name, _, _ in near for code in self._codes[name]}


atlas = lru_cache(maxsize=8)(Atlas)
