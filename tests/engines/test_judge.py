"""The judge's rules, on model-labelled cases.

A case is a line: `lang | typed; typed | key; alias | question`.
"""

import random

import pytest

from engines.pensum.judging import Verdict, judge, normalise
from engines.pensum.judging.lexicon.cldr import LANGUAGES
from engines.pensum.judging.rules import spelling

RIGHT = {
    "case, accents and punctuation": """
        en | SAO PAULO; são-paulo!; "Sao Paulo." | São Paulo
        en | dvorak; Dvorák | Antonín Dvořák | Who composed the New World Symphony?
        en | guns n roses; Guns and Roses; guns & roses | Guns N' Roses
        en | oconnor; O’Connor; o connor | Sinéad O'Connor | Who sang Nothing Compares 2 U?
        en | acdc; ac dc; AC-DC | AC/DC
        en | rem; R E M | R.E.M.
        en | lodz | Łódź
        en | goedel; godel | Kurt Gödel | Who proved the incompleteness theorems?
        nl | ĳsselmeer; het ijselmeer; Ysselmeer | IJsselmeer
    """,
    "aa, oe and ae": """
        da | Århus; arhus; aarhus | Aarhus
        da | koebenhavn; kobenhavn; Köbenhavn | København
        da | aeroe; aero; Ærö | Ærø
        da | oel; ol | Øl
        da | aal; ål; ålen | Ål
        da | kirkegård; soeren kierkegaard | Søren Kierkegaard | Hvem skrev Enten-Eller?
    """,
    "articles, fillers and emoji": """
        en | an otter; it's an otter!; otter 🦦; hmm otter I guess; otter, final answer | Otter
        en | not sure but otter; no idea, otter?; otter or something; otter, isn't it? | Otter
        en | yeah otter; otter, right?; beaver, no, otter; beaver... no otter | Otter
        en | the who; who | The Who
        en | I think it's It | It
        en | rolling stones lol; pretty sure it's the rolling stones | The Rolling Stones
        da | det må være odderen; en odder tror jeg; ved ikke, måske odder; øh odder 😅 | Odder
        da | odder eller sådan noget; er det ikke en odder? | Odder
        nl | volgens mij een otter; otter ofzo; otter denk ik; geen idee, otter? | De otter
        nl | lord of the rings | The Lord of the Rings
    """,
    "spelling by ear": """
        en | ostrige | Ostrich
        en | curfue | Curfew
        en | batique | Batik
        da | pinokio | Pinocchio
        fr | minotor | Le Minotaure
    """,
    "a foreign article, an address or a state": """
        en | le cochonnet | Cochonnet
        en | deezer.com; www.deezer.com; deezer app | Deezer
        en | houston texas; Houston, Texas | Houston
    """,
    "working or a reason": """
        en | 6!=720; 24 x 30 = 720; 24x30 so 720; 720 (24x30) | 720 | What is 6 factorial?
        en | 11 is odd | 11 | Odd one out: 2, 4, 11, 8.
        it | afrodite è greca | Afrodite | Trova l'intruso: Giunone, Minerva, Afrodite, Vesta.
    """,
    "a French number that ends like an English one": """
        fr | cinquante six | 56
    """,
    "a denial that the question made": """
        de | nicht gerührt | gerührt | Ergänze: „Geschüttelt, nicht …“
        da | sonic passer ikke | Sonic | Hvad passer ikke: Yoshi, Toad, Sonic, Wario?
        nl | rome hoort er niet bij | Rome | Wat hoort er niet bij: Parijs, Lyon, Rome, Nice?
    """,
    "the answer with its kind": """
        da | nilfloden | Nilen | Hvilken flod løber gennem Cairo?
        en | komodo lizard | Komodo dragon; Komodo | What is the largest living lizard?
    """,
    "an alias that is listed as confusable": """
        en | the trojan; trojan I think | Trajan; Trojan
    """,
    "typos": """
        en | photosynthesys; fotosynthesis; photosinthesis; photosyntesis | Photosynthesis
        en | jupitor; jupter; Jupiyer; juipter; jupitter | Jupiter
        en | shakespear; Shakspeare; william shakespere | William Shakespeare | Who wrote Hamlet?
        en | tchaikovski; chaikovsky; Tsjaikovski | Pyotr Tchaikovsky | Who wrote Swan Lake?
        en | schwarzeneger; shwartzenegger | Arnold Schwarzenegger | Who played the Terminator?
        en | ghandi | Mahatma Gandhi | Who led the Salt March?
        en | Tokio | Tokyo
        en | missisipi | Mississippi
        en | rinoceros; rhinocerous | Rhinoceros
        en | chocolite | Chocolate
        en | zink; zicn | Zinc
        en | theater | Theatre
        en | gray | Grey
        en | Silicone Valley | Silicon Valley
        en | Mohammed | Muhammed
        da | kgs nytorv | Kongens Nytorv
        en | sulphur | Sulfur
        da | mitokondrie; mitochondrier; mitokrondrier | Mitokondrier
        da | girraf; giraff | Giraf
        da | ekstrovert | Extrovert
        nl | chimpansé; sjimpansee; chimpanse | Chimpansee
        nl | Cruyff; kruijff; cruif | Johan Cruijff | Wie droeg rugnummer 14?
        nl | rijger | Reiger
    """,
    "a surname, or a fuller name": """
        en | Curie; madame curie; M. Curie; Curie, Marie | Marie Curie | Who discovered radium?
        en | van gogh; gogh; vangogh | Vincent van Gogh | Who painted The Starry Night?
        en | davinci; Leonardo di Vinci | Leonardo da Vinci | Who painted the Mona Lisa?
        en | Kennedy; JFK; john kennedy; John Fitzgerald Kennedy | John F. Kennedy
        en | rowling; jk rowling; Joanne Rowling | J. K. Rowling | Who created Hogwarts?
        en | King; steven king | Stephen King | Who wrote Carrie?
        en | Isaac Newton; sir isaac newton | Newton | Who wrote the Principia?
        en | martin luther king | Martin Luther King Jr. | Who had a dream?
        en | Armstrong | Neil Armstrong | Which astronaut first walked on the Moon?
        en | Young | Neil Young | Who recorded Harvest?
        en | White | Walter White | Who is Heisenberg in Breaking Bad?
        en | victoria | Queen Victoria | Who reigned from 1837?
        da | Bohr; niels bor | Niels Bohr | Hvilken dansker fik Nobelprisen i fysik i 1922?
        da | ørsted; Hans Christian Ørsted; hc oersted | H.C. Ørsted | Hvem opdagede det?
        nl | de ruyter; ruijter | Michiel de Ruyter | Wie leidde de tocht naar Chatham?
    """,
    "compounds and word order": """
        en | humming bird; huming bird | Hummingbird
        en | bluewhale; blue-whale | Blue whale
        en | askmeanythng | Ask me anything
        en | clyde and bonnie; bonnie & clyde; bonnie, clyde | Bonnie and Clyde
        en | blue, red and white; white red blue | Red, white and blue
        da | det stille hav | Stillehavet
        da | blå hval; blaa hvalen | Blåhval
        da | c vitamin; vitamin c | C-vitamin
        nl | afsluit dijk; de afsluit-dijk | Afsluitdijk
    """,
    "inflections": """
        en | wolves | Wolf
        en | mice | Mouse
        da | børn | Barn
        nl | schepen | Schip
        en | fungus | Fungi
        en | mitochondrion | Mitochondria
        en | kidney; the kidneys | Kidneys
        en | bee | Bees
        en | electron | Electrons
        en | hibernate; hibernating | Hibernation
        da | leveren; lever | Lever
        da | bierne; bi; en bi | Bier
        da | katten; katte | Kat
        da | musklen; muskler | Muskel
        nl | nieren; de nier | Nier
        nl | bomen; boompje | Boom
        nl | druiven | Druif
    """,
    "numbers": """
        en | twelve; 12.; 12.0; a dozen; XII; it's 12 | 12
        en | 7 | Seven
        en | two hundred and six; 206 bones; about 206 | 206 | How many bones has an adult?
        en | nineteen sixty six; '66; in 1966; 1966 AD | 1966
        en | nineteen oh five | 1905
        en | ten sixty-six | 1066
        en | 300000; 300 000; 300.000; 300k; three hundred thousand | 300,000
        en | 1,500,000; 1,5 million; one point five million | 1.5 million
        en | 0.5; .5; ½; a half; 0,5 | 1/2
        en | -1 1/2; minus one and a half | -1.5
        en | -1/2; minus 1/2 | -0.5
        en | minus 40; minus forty; −40; -40° | -40
        en | henry 8; henry the eighth; Henry 8th; king henry viii | Henry VIII
        en | apollo eleven; apollo XI; apollo11 | Apollo 11
        en | ww2; WWII; second world war; world war two | World War II
        en | the 60s; 1960's; the sixties | The 1960s
        en | 1960s | 1960 | In which decade was the laser invented?
        en | minus a half; minus one half; negative half | -0.5
        en | 8 | Eight legs | What has a spider?
        en | fourty | 40
        en | point six; nought point six | 0.6
        en | three quarters; three fourths | 3/4
        en | 6 zeros | 6 | How many zeros are there in a million?
        da | tre fjerdedele; trekvart | 3/4
        da | nul nul syv | 007
        da | christian d 9; christian d.9 | Christian 9.
        nl | twee derde | 2/3
        en | none; zero | 0
        en | nineteen eightyfour | 1984
        en | 3.1416; 3,14159 | 3.14
        da | attenhundredetallet; 1800 tallet | 1800-tallet
        nl | de 80-jarige oorlog; tachtig jarige oorlog | De Tachtigjarige Oorlog
        nl | negentiendrieënvijftig | 1953
        nl | zeventien en een half miljoen; 17.500.000 | 17,5 miljoen
        da | syv; 7 stk | 7
        da | en; et; én | 1
        da | halvfems | 90
        da | christian 4; Christian den fjerde; christian d. 4.; kristian IV | Christian 4.
        da | 5,9 mio; 5.900.000 | 5,9 millioner
        da | halvanden | 1,5
        da | 80'erne; firserne | 1980'erne
        nl | tweeëntwintig; tweeentwintig; twee en twintig | 22
        nl | willem de derde; Willem 3 | Willem III
        nl | zestienhonderdachtenveertig; zestien achtenveertig | 1648
    """,
    "units": """
        en | 8849; 8849m; 8,849 meters; 8.849 km | 8,849 metres
        en | 90 mins; 1.5 hours; ninety | 90 minutes
        en | 37; 37C; 37 degrees; 37 degrees C | 37 °C
        en | 15 sqm; 15 m²; 15 sq m | 15 | How many square metres is the room?
        en | 71; 71 percent; 71 per cent | 71%
        en | 200; 200 dollars; 200$ | $200
        en | 42 km | 42 | How many kilometres is a marathon?
        en | 300000; 300000 km per second; 300000000 m/s | 300,000 km/s
        en | 300000 km/second; 300000 kilometres a second; 300000 km/sec | 300,000 km/s
        en | 186000 mi/s | 186,000 miles per second
        da | 300000 km/s; 300000 km/sekund; 300000 km i sekundet | 300.000 km pr. sekund
        de | 300000 km/s; 300000 km/Sekunde | 300.000 Kilometer pro Sekunde
        en | 300000 km | 300,000 km/s | How far does light travel in a second?
        en | 300000 km/s | 300,000 km | How far does light travel in a second?
        en | 60s | 60 seconds | When does the alarm ring?
        da | 300000 km/s; 300.000 | 300.000 kilometer i sekundet
        nl | 130; 130 km per uur; 130 kilometer per uur | 130 km/u
    """,
    "dates": """
        en | July 14th, 1789; 14/7/1789; 7/14/1789; 1789-07-14; 14 jul 1789 | 14 July 1789
        en | the fourth of july; 4th July; 7/4; 4 July 1776 | July 4
        en | 44 BCE; 44 b.c.; 44bc | 44 BC
        en | 9 November 1989; november 1989 | 1989
        en | 1969 | 20 July 1969 | In which year did people land on the Moon?
        da | 5/6; 5.6; d. 5 juni; femte juni; 5/6-1849 | 5. juni
        da | 9/4 1940; 09.04.1940; 9/4-40 | 9. april 1940
        nl | 5 dec; 5-12; vijf december | 5 december
    """,
    "a place in another language": """
        da | Germany; Deutschland; Duitsland; germny; I think Germany | Tyskland
        da | Copenhagen; Kopenhagen | København
        da | Vienna | Wien
        da | the faroe islands | Færøerne
        nl | Ivory Coast; Côte d'Ivoire | Ivoorkust
        nl | Warsaw | Warschau
        nl | French | Frans
        en | Holland; Nederland | The Netherlands
        en | USA; the US; America; U.S.A. | United States
        en | Czech Republic | Czechia
        en | Moskou; Moskva | Moscow
        en | Paris, France; Paris in France | Paris
    """,
    "words that the question supplies": """
        en | Pacific; the pacific | Pacific Ocean | Which ocean is the largest?
        en | Everest; mt everest | Mount Everest
        en | the river nile; Nile river | The Nile
        en | Hastings | Battle of Hastings | Which battle was fought in 1066?
        en | blue | Blue whale | Which whale is the largest?
        en | 11; eleven | Apollo 11 | Which Apollo mission landed first?
        en | the capital of Peru is Lima | Lima | What is the capital of Peru?
        en | Cambridge | Cambridge, Massachusetts | Where is Harvard, across from Boston?
        en | Mercury | Mercury (planet)
        en | DNA; deoxyribonucleic acid | Deoxyribonucleic acid (DNA)
        en | Venus; venus, not mars; not Mars but Venus | Venus | Which is hotter, Mars or Venus?
        da | morsetegn | Morse | Hvilket tegnsystem har prikker og streger?
        nl | vadertje drees | Willem Drees | Welke premier kreeg de bijnaam Vadertje?
        da | Øresund | Øresundsbroen | Hvilken bro går til Malmø?
        nl | Eiffel | De Eiffeltoren | Welke toren staat in Parijs?
        nl | pancreas (alvleesklier); alvleesklier of pancreas | Alvleesklier; Pancreas
    """,
    "symbols": """
        en | c++; C ++; c plus plus; it's C++ | C++
        en | c sharp; C♯; c # | C#
        en | . -; ·−; •– | .-
        en | …; . . . | ...
        en | —; - - | --
        en | it's @ | @
        en | O negative; o neg | O-
        en | h2o; H₂O | H2O
        en | e=mc2; E = mc^2 | E = mc²
        en | pi | π
    """,
    "a true extra word": """
        en | koala bear | Koala
        en | rev thomas malthus | Thomas Malthus; Thomas Robert Malthus | Who feared famine?
        en | 160 chars; 160 | 160 characters | How long may a text message be?
        en | brie cheese | Brie
        en | bosworth 1485 | Bosworth | Which battle was fought in 1485?
        en | sir ed hillary | Edmund Hillary
        en | no parsnips | Parsnips | Fine words butter no what?
        en | austin texas | Austin
        en | Gandalf the Grey | Gandalf | Who leads the fellowship?
        en | the republic of texas | Texas
        da | 5 stk; 5 styk; fem ringe; 5 | 5; 5 ringe | Hvor mange ringe har OL-flaget?
        nl | 5 stuks; 5 cirkels | 5; 5 ringen | Hoeveel ringen heeft de olympische vlag?
    """,
    "the question repeated, or a reason given": """
        en | better late than never | Never | Finish the saying: "Better late than ..."
        en | cats and dogs | Dogs | It is raining cats and what?
        en | 20 isn't; 20 because 16 and 25 are | 20 | Which is not a square: 16, 20, 25?
        en | aston martin db5 | Aston Martin | Which make of car is the DB5?
        en | # symbol | # | A hashtag begins with which symbol?
        de | Hai, weil er kein Wal ist | Hai | Was passt nicht: Orca, Hai, Pottwal?
    """,
    "a one that counts nothing": """
        en | the sistine one | Sistine Chapel | Which chapel did Michelangelo paint?
        en | 1 knot; one knot | Knot
        en | home alone 1 | Home Alone
        en | a pearl one | Pearl
    """,
    "a name that a person goes by": """
        de | antonio gaudi | Antoni Gaudí | Wer entwarf die Sagrada Família?
        en | frau merkel | Angela Merkel | Who led Germany from 2005?
        en | Sanders | Bernie Sanders | Who am I? I wore mittens.
        en | Jesus | Jesus Christ | Who told of the prodigal son?
        en | Rembrandt | Rembrandt van Rijn | Who painted The Night Watch?
    """,
    "German": """
        de | Kaese; käse; der Kase; Käse glaub ich; keine Ahnung, Käse?; Käse oder so | Käse
        de | Mäuse; die Maus | Maus
        de | zwoelf; fünf nein zwölf; 12 Stück; ein Dutzend | 12
        de | zwei Drittel | 2/3
        de | die 60er; die Sechziger | Die 1960er
        de | 44 vor Christus; 44 v chr | 44 v. Chr.
        de | Ludwig der Vierzehnte; könig ludwig 14 | Ludwig XIV.
        de | Hertz | Heinrich Hertz | Nach welchem Hamburger heißt die Einheit der Frequenz?
        de | Goethe; von goethe | Johann Wolfgang von Goethe | Wer schrieb den Faust?
    """,
    "French": """
        fr | l'eau; leau; de l'eau; je crois que c'est l'eau; je sais pas, l'eau ? | Eau
        fr | barbade | La Barbade
        fr | chevaux; un cheval | Cheval
        fr | or; l'or; c'est de l'or | Or
        fr | louis quatorze; louis 14; le roi Louis XIV | Louis XIV
        fr | trois quarts | 3/4
        fr | 52 avant JC; 52 av jc | 52 av. J.-C.
        fr | Hugo | Victor Hugo | Qui a écrit Les Misérables ?
        fr | dartagnan; artagnan | D'Artagnan
        fr | Napoléon 1er; napoleon premier | Napoléon Ier
    """,
    "Italian": """
        it | i gatti; un gatto; secondo me il gatto; non lo so, gatto? | Gatto
        it | ventitré; ventitre | 23
        it | due terzi | 2/3
        it | 44 ac; 44 avanti Cristo | 44 a.C.
        it | il fiume Po | Po
        it | polmoni | I polmoni
        it | Verdi | Giuseppe Verdi | Chi compose l'Aida?
    """,
    "other languages": """
        de | der Rhein; rhein; Rhien | Rhein
        de | zwölf | 12
        de | ich glaube München; in München | München
        fr | c'est l'oxygène | Oxygène
        it | forse l'Italia | Italia
        ru | елка | Ёлка
        ar | القَاهِرَة | القاهرة
        fr | quatre-vingt-dix | 90
        sv | Germany; tysklnad | Tyskland
        ru | москва; Моска; Moskva | Москва
        el | αθηνα | Αθήνα
        da-DK | tolv | 12
    """,
}

WRONG = {
    "another number": """
        en | 1967; 1696; 966; 19666; 196.6; nineteen sixty | 1966
        en | 3; 30; -0.3 | -3
        en | 7/12; 0.58 | 0.6
        en | 7; seven | 007
        en | -3 | 3
        en | -1 1/2; minus one and a half; 1/2 | -0.5
        en | 15; 150 | 1.5
        en | sixty; six | Sixteen
        en | Henry VII; henry 7; Henry; henry the sixth; Henry VIIII | Henry VIII
        en | Apollo 13; Apollo | Apollo 11
        en | ww1; WWI; first world war; world war | World War II
        en | Toy Story 2 | Toy Story
        en | 5 billion; 5; 5000 | 5 million
        en | 2-3 | 3-2
        en | 2/3; 4/3; 3 | 3/4
        en | 44 BC | 44
        en | 44 AD | 44 BC
        en | H2O2; HO2; CO2; H2; D2O | H2O
        en | CO2 | CO
        en | N2O | NO2
        en | vitamin B6; vitamin B; vitamin D12 | Vitamin B12
        da | 12; tolv | Tolv og et halvt
        da | halvfjerds; halvtreds | 90
        da | Christian 5.; Frederik 4.; Christian | Christian 4.
        nl | Willem II; willem de tweede | Willem III
    """,
    "another unit or date": """
        en | 42 miles; 42 m; 42 kg; 42 km/s | 42 km
        en | 300000 km; 300000 km/h | 300,000 km/s | What is the speed of light?
        en | 186000 miles | 186,000 miles per second | What is the speed of light?
        da | 300000 km | 300.000 kilometer i sekundet | Hvad er lysets hastighed?
        en | 1960s; the sixties; the 60s | 1960 | In which year was the laser invented?
        da | 1960'erne; tresserne | 1960 | Hvornår blev laseren opfundet?
        en | 100 F; 100 kelvin | 100 °C
        en | 9 weeks; 9 years | 9 months
        en | 42 miles | 42 | How many kilometres is a marathon?
        en | 14 June 1789; 15 July 1789; 14/7/1798; July | 14 July 1789
        da | 6/5; 5. juli; juni | 5. juni
        da | 10 mil | 10 km
        nl | 12-5; 6 december | 5 december
    """,
    "a lookalike": """
        en | Austria; Austira | Australia
        en | Zambia | Gambia
        en | Services | 50; half
        en | James Naismith | Slam dunk; Jam
        en | Will Smith | Adam Smith | Who wrote The Wealth of Nations?
        en | George Michael | Saint George
        en | Van Morrison | Jim Morrison | Who sang with The Doors?
        it | l'iride | Umami
        en | Elizabeth I | Elizabeth II; Elizabeth
        en | King Kong | Donkey Kong | Who am I? I throw barrels.
        en | Central Park | Central Perk
        en | amsr | ASMR
        en | mmxxi | MMXIX
        en | Elizabeth 1 | Elizabeth II; Elizabeth
        en | ethanal | Ethanol
        en | sulphurous acid | Sulphuric acid
        de | d7 | Df7
        en | ellipse | Ellipsis
        en | Diana | Dinah
        en | ying | Yang
        en | parameter | Perimeter
        en | assisted | Assistant
        en | Titanic | Titan
        en | grapefruit | Grape | Which fruit makes wine?
        en | Peter Pan | Peter Parker; Peter | Who is Spider-Man?
        en | Luke Skywalker | Lucky Luke | Who shoots faster than his shadow?
        en | big sister | Big Brother
        en | good going | Good game
        fr | Corée du Nord | La Corée du Sud; Corée
        en | Mexico City | Mexico
        fr | Mexique | Mexico
        en | Martin Luther | Martin Luther King | Who had a dream?
        en | Diddy Kong | Donkey Kong; DK
        en | Westminster Cathedral | Westminster Abbey; Westminster
        en | ask me again | Ask me anything
        en | golden eagle | Bald eagle; Eagle | Who am I? I have a white head.
        de | Schach | Schachmatt
        da | Hans Bagger | Sankt Hans
        da | ellen | Ellert; City-el
        nl | Pierre Curie | Marie Curie; Curie; Madame Curie
        en | Iraq | Iran
        en | Ireland | Iceland
        en | Dominica | Dominican Republic
        en | Guinea; Guyana; Equatorial Guinea | Papua New Guinea
        en | West Virginia | Virginia
        en | Korea; South Korea; southkorea | North Korea
        en | York | New York
        en | nitrite; nitride | Nitrate
        en | alkene; alkyne | Alkane
        en | ethanol | Methanol
        en | hyperthermia | Hypothermia
        en | exothermic | Endothermic
        en | vertebrates | Invertebrates
        en | stalagmite | Stalactite
        en | astrology | Astronomy
        en | proton; electron | Neutron
        en | sulfates | Sulfites
        en | meteor | Meteorite
        en | lion | Sea lion
        en | goose; horse | Moose
        en | bat; car | Cat
        en | Sn; Z | Zn
        en | AA | AAA
        en | lactase | Lactose
        en | ferric | Ferrous
        en | Pierre Curie | Marie Curie; Curie | Who discovered radium?
        en | George W. Bush | George H. W. Bush
        en | vitamin A; vitamin D | Vitamin C
        en | C major; A minor | A major
        en | Lake Victoria | Victoria Falls
        da | Slovakiet | Slovenien
        da | nitrit | Nitrat
        da | Sverige; Sweden | Schweiz
        da | Sydkorea | Nordkorea
        nl | Zuid-Holland; Holland | Noord-Holland
        nl | Boedapest | Boekarest
        nl | etheen | Ethaan
    """,
    "hedging": """
        en | Oslo or Bergen; bergen/oslo; Oslo and Bergen; oslo, bergen, tromsø | Oslo
        en | Oslo Stockholm; oslo, helsinki; either Oslo or maybe Bergen | Oslo
        en | 1914 or 1918; 1914 1918; 1914-1918; 1913/1914; 1914, 1915 | 1914
        en | 3 or 4; 3/4; three four | 3
        en | Henry VII or VIII; henry 7 8 | Henry VIII
        en | Mars or Venus; mars venus | Venus | Which is hotter, Mars or Venus?
        en | mercury venus earth mars jupiter | Mars
        en | Mozart or Haydn; haydn/mozart | Wolfgang Amadeus Mozart | Who wrote Don Giovanni?
        en | a or b; B or A; a/b | B
        en | left or right; right/left | Left
        en | cats or dogs | Dogs | Is it raining cats or what?
        en | the moon or the sun; sun and moon | The Sun
        en | king or queen | Queen
        en | mars venus; venus mars; mars, pluto; mars maybe ceres; mars? ceres? | Mars
        en | cat dog; dog cat | Cat
        en | salmon, trout | Salmon
        da | ilt brint; ilt el. brint | Ilt
        nl | zon maan | Zon
        it | Roma o Milano | Roma
        ru | Москва или Киев | Москва
        nl | zon of maan | Maan
        da | guld eller sølv; enten sølv eller guld; guld og sølv | Guld
        nl | goud of zilver; zilver of goud; goud en zilver | Goud
    """,
    "two of a kind, or three of anything": """
        en | bach mozart; mozart bach; haydn mozart | Mozart | Who wrote Don Giovanni?
        en | king queen knight; queen knight; bishop knight | Knight | Which piece can jump?
        en | trout salmon; salmon herring | Salmon
        en | paris oslo; a b c d | Oslo; B | Which? A) Paris B) Oslo C) Rome D) Bonn
        de | Mai Juni | Mai
        de | Orca Delfin Hai Pottwal | Hai | Was passt nicht: Orca, Delfin, Hai, Pottwal?
        en | violin cello | Cello
        en | spoon pikachu ladder | Ladder
        en | tulip oak; oak elm | Oak | Which is the odd one out: rose, tulip, daisy, oak, elm?
        en | a b c d; b c | C | Which vitamin prevents scurvy?
        de | Hund Katze; Katze oder Hund | Katze
        fr | chien chat; chat ou chien | Chat
        it | cane gatto; gatto o cane | Gatto
    """,
    "another word of the same field": """
        en | melanin | Melatonin
        en | meteoroid | Meteorite
        en | silicone; silica | Silicon
        en | Manet | Monet
        en | entomology | Etymology
        en | sea lion | Lion
        en | guinea pig | Pig
        en | mezzo soprano | Soprano
        nl | beer | Bever
        de | Windpocken | Pocken
    """,
    "another sort than the card names": """
        en | pan pipes | Bagpipes; Pipes
        en | tiger shark | Shark; Great white shark
        nl | doodskist | Boekenkist; Kist
        en | Pierre Curie | Curie; Marie Curie | Who discovered radium?
    """,
    "a part of an alias": """
        da | 23; 46 par | 46; 23 par | Hvor mange kromosomer har et menneske?
        en | 120 | 2 hours; 120 minutes | How long is the film?
        en | 1 | 1000; 1 km | How many metres is the race?
        en | morning | Venus; Morning star
        en | non-player | Player; Non-player character
        en | bottle opener | Corkscrew; Bottle screw; Wine opener | What pulls corks from wine?
    """,
    "negation": """
        en | not Iran; definitely not iran; Iran? No; it can't be Iran; Iraq, not Iran | Iran
        en | anything but Iran; everything except Iran; Iran is not it | Iran
        en | Iran is wrong; Iran... no Iraq | Iran
        en | not 12; more than 12; under 12 | 12
        en | non-metal | Metal
        en | yes; yes or no; yes no | No
        da | ikke guld; det er ikke guld; alt andet end guld; guld er det ikke | Guld
        nl | geen goud; zeker niet goud; alles behalve goud; goud niet | Goud
        de | nicht Gold; kein Gold; alles außer Gold | Gold
        fr | pas le fer; ce n'est pas le fer; tout sauf le fer | Fer
        it | non è il ferro; tutto tranne il ferro | Ferro
    """,
    "a first name or a generic word alone": """
        en | Marie; M; Marie C | Marie Curie | Who discovered radium?
        en | ocean; the ocean | Pacific Ocean
        en | mount; the | Mount Everest
        en | whale | Blue whale | What is the largest animal?
        en | acid | Sulfuric acid
        en | Marathon | Comrades Marathon | Which race ends in Durban?
        en | dioxide; carbon monoxide | Carbon dioxide
        en | king; the king | King Lear
        en | Bonnie; Clyde | Bonnie and Clyde
        en | red and white | Red, white and blue
        en | treat | Trick or treat
        da | Niels | Niels Bohr | Hvem fik Nobelprisen i fysik i 1922?
        da | hval | Blåhval
        nl | Vincent; van | Vincent van Gogh | Wie schilderde De sterrennacht?
    """,
    "parroting the question": """
        en | battle; the battle of 1066 | Battle of Hastings | Which battle was fought in 1066?
        en | Mexico | Mexico City | What is the capital of Mexico?
        en | 2/5; two fifths | 0.4 | What is two fifths written as a decimal?
        en | XIV | 14 | What number is XIV?
        en | 50 | L | What is 50 in Roman numerals?
        en | RAM | Random access memory | What does RAM stand for?
        en | Germany | Deutschland | What do Germans call Germany?
        en | Mars | Venus | Which is hotter, Mars or Venus?
        da | bro; broen | Øresundsbroen | Hvilken bro går til Malmø?
    """,
    "other symbols": """
        en | C; C#; C+ | C++
        en | 2 | 2x | What is the derivative of x squared?
        en | €5 | $5
        en | C++ | C
        en | -.; .; ..-; ? | .-
        en | O+; O | O-
        en | x-1 | x+1
        en | 102 | 10²
        en | 🐶 | 🐱
        zh | 妈 | 马
    """,
    "the wrong order, when order is asked": """
        en | green, amber, red | Red, amber, green | Name the lights in order from the top.
    """,
    "a word with a meaning of its own": """
        en | neurons | Neutrons
        en | smile | Simile
        nl | span | Spanje
        de | Wiese | Wiesel
        en | carbon | Carbon dioxide
        en | success | Succession
        en | hydrogen peroxide | Hydrogen
        en | trench coat | Trenches
        en | spanish | Mexico
        en | portuguese | Brazil
    """,
    "a word that the card's fuller answer rules out": """
        en | robbie williams | Robin Williams; Williams | Who voiced the Genie?
        da | blå anemone | Anemone; hvid anemone
        fr | hockey sur gazon | Le hockey sur glace; hockey
    """,
    "another name like the key": """
        en | marlow | Abraham Maslow | Whose needs form a pyramid?
        en | luxor | Luxo Jr.
        en | raman | Ramanujan
        en | pig | Miss Piggy | Who am I? I am the Muppets' diva.
        en | killer queen | Dancing Queen | Which ABBA hit is about a girl who is seventeen?
        en | zeno of citium | Zeno; Zeno of Elea
        de | kissinger | Kurt Kiesinger | Wer war 1968 Kanzler?
        de | ischgl | Ischl
        it | valentino rossi | Vasco Rossi | Chi canta Vita spericolata?
        nl | masterball | Poké Ball
        nl | patat speciaal | patat oorlog
    """,
    "another unit or result": """
        nl | 25 euro | 25 cent
        en | 7x8=54; 56x1=54; 54 (56x1) | 56
    """,
    "less than the initials ask for": """
        en | world wide | World Wide Web | What does WWW stand for?
    """,
    "a reason that names another choice": """
        en | volvo and opel; volvo is like opel | Volvo | Odd one out: Audi, Opel, Volvo, Porsche.
    """,
    "a listed confusable": """
        nl | folie | Foelie
        it | monte titanio | Titano
        en | zero | Absolute zero; zero kelvin
        en | trojan; the Trojan I think | Trajan
        en | will smith | Adam Smith; Smith
        fr | un kir royal | Le kir
        de | Chiron | Charon
    """,
    "a misspelling, when spelling is asked": """
        en | neccessary | Necessary | How do you spell the word for needed?
    """,
}

UNSURE = """
    en | Manchester | Manchester United | Which club plays at Old Trafford?
    en | Floyd | Pink Floyd | Which band recorded The Wall?
    en | 14 July | 14 July 1789 | When was the Bastille stormed?
    en | 44 | 44 BC
    en | Bengal tiger | Tiger
    en | heiku | Haiku
    en | dead see | Dead Sea
    en | spinal chord | Spinal cord
    en | paolo freire | Paulo Freire | Who wrote Pedagogy of the Oppressed?
    en | the french; french | France
    en | hungary | Hungarian
    nl | roemeense | Roemenië
    en | himalayan | Himalayas
    da | heliumgas | Helium | Hvilken ædelgas får balloner til at stige?
    nl | zuurstofgas | Zuurstof
    da | bøg | Bog
    en | John Quincy Adams | John Adams | Who was the second US president?
    en | Wall | Berlin Wall | What fell in 1989?
    da | computermus | Mus
    en | Komodo | Komodo dragon
    fr | poison | Poisson
    it | polo | Pollo
    en | Satchmo | Louis Armstrong | Who sang What a Wonderful World?
    en | cylindrical | Cylinder
    en | photosynth | Photosynthesis
    en | darwin on finches; chas darwin | Charles Darwin
    en | three toed sloth | Sloth
    en | cord | Chord
    en | Lyon | Lion
    en | Bruce Li | Bruce Lee
    en | Pierre Curie | Curie | Who discovered radium?
    en | the great freud | Sigmund Freud | Who founded psychoanalysis?
    en | myopic | Myopia
    it | futurista | Il futurismo
    en | spag | Spaghetti
    en | nule | Nile
    en | hobbs | Thomas Hobbes | Who wrote Leviathan?
    en | lisa meitner | Lise Meitner | Who explained fission?
    en | o solo mio | O sole mio
    en | the indians | India
    en | seattle washington | Seattle
    en | garden | Hotel Garden
    it | black hole | Buco nero
    nl | phishingmail | Phishing
    en | 32 incl wisdom teeth | 32 | How many teeth has an adult?
    en | sims 4 | The Sims | Which series has little green diamonds?
    en | pineapple under the sea | Pineapple
    fr | les 2 poumons | Les poumons
    en | Cleopatra VII | Cleopatra | Who was the last pharaoh?
"""


def cases(table):
    for line in table.strip().splitlines():
        lang, typed, answers, *question = line.strip().split(" | ")
        for text in typed.split("; "):
            yield text, answers.split("; "), "".join(question), lang


def assert_all(table, expected):
    misjudged = [
        f"{typed!r} for {answers} is {verdict}"
        for typed, answers, question, lang in cases(table)
        if (verdict := judge(typed, answers, question=question, lang=lang)) is not expected
    ]
    assert not misjudged, "\n".join(["These are misjudged:", *misjudged])


@pytest.mark.parametrize("rule", RIGHT)
def test_the_judge_accepts(rule):
    assert_all(RIGHT[rule], Verdict.RIGHT)


@pytest.mark.parametrize("rule", WRONG)
def test_the_judge_refuses(rule):
    assert_all(WRONG[rule], Verdict.WRONG)


def test_the_judge_is_unsure_where_a_quizmaster_would_hesitate():
    assert_all(UNSURE, Verdict.UNSURE)


OPTIONS = "Which of these is a mammal?\nA) Whale shark\nB) Ray\nC) Blue whale\nD) Blue shark"


@pytest.mark.parametrize("typed", ["c", "C)", "I think c", "c blue whale", "the blue whale"])
def test_an_option_is_picked_by_its_letter_or_its_text(typed):
    assert judge(typed, ["Blue whale", "C"], question=OPTIONS) is Verdict.RIGHT


@pytest.mark.parametrize(
    "typed", ["a b c d", "a c", "c a", "b c", "c ray", "b blue whale", "ray blue whale", "blue"]
)
def test_an_answer_that_fits_another_option_too_is_wrong(typed):
    assert judge(typed, ["Blue whale", "C"], question=OPTIONS) is Verdict.WRONG


@pytest.mark.parametrize(
    ("typed", "key", "lang", "player_lang", "verdict"),
    [
        ("sieben", "7", "en", "de", Verdict.RIGHT),
        ("quatre-vingt-dix", "Ninety", "en", "fr-CA", Verdict.RIGHT),
        ("to", "2", "en", "da", Verdict.RIGHT),
        ("henry otte", "Henry VIII", "en", "da", Verdict.RIGHT),
        ("close to 40", "2", "en", "da", Verdict.WRONG),
        ("to 40", "40", "en", "da", Verdict.RIGHT),
        ("twelve", "12", "it", None, Verdict.RIGHT),
        ("sieben", "7", "en", None, Verdict.WRONG),
        ("acht", "7", "en", "de", Verdict.WRONG),
        ("7 huit", "7", "en", "fr", Verdict.WRONG),
    ],
)
def test_a_number_may_be_in_the_players_language(typed, key, lang, player_lang, verdict):
    assert judge(typed, [key], lang=lang, player_lang=player_lang) is verdict


def test_a_synonym_will_not_do_when_the_question_asks_for_a_word():
    assert judge("car", ["Automobile"], question="What did Benz build?") is Verdict.UNSURE
    assert judge("car", ["Automobile"], question="Which word means self-moving?") is Verdict.WRONG


def test_the_last_of_thirty_aliases_may_be_misspelt():
    aliases = [f"Some other long answer {letter * 5}" for letter in "abcdefghijklmnopqrstuvwxyzæøå"]
    assert judge("photosynthesys", ["Light", *aliases, "Photosynthesis"]) is Verdict.RIGHT


def test_the_work_does_not_grow_with_the_number_of_long_aliases(monkeypatch):
    compared = []
    compare = spelling.compare
    monkeypatch.setattr(spelling, "compare", lambda *args: compared.append(args) or compare(*args))
    aliases = [f"alpha{a} beta{a} gamma{a} delta{a} kappa{a}" for a in "abcdefghijklmnopqrstuvwxyz"]
    assert judge("north wind over the hills", aliases) is Verdict.WRONG
    assert 0 < len(compared) <= 150


def test_text_that_swells_when_it_is_normalised_must_be_typed_as_it_stands():
    key = "\ufdfa" * 199 + "0"
    assert judge(key, [key] * 31) is Verdict.RIGHT
    assert judge(key[:-1] + "1", [key] * 31) is Verdict.WRONG


@pytest.mark.parametrize(
    "key", ["東京", "दिल्ली", "القاهرة", "Not", "or", "The The", "?", "👍", "∞", "x" * 500, "1/0"]
)
def test_a_key_or_alias_typed_exactly_is_right(key):
    assert judge(key, [key], question=f"Is it {key}?") is Verdict.RIGHT
    assert judge(key, ["Other", key], lang="da") is Verdict.RIGHT


@pytest.mark.parametrize("lang", ["en", "da", "nl", "xx", "", "../en", "zh-Hant", "root"])
@pytest.mark.parametrize(
    "typed",
    ["", "  ", "🎉🎉", "9" * 4000, "9" * 200, "1/0", "1." * 100, "a " * 2000, "\0", "\ud800"],
    ids=lambda typed: ascii(typed[:6]),
)
def test_absurd_input_is_wrong(typed, lang):
    assert judge(typed, ["Oslo", "12", "5 June", "", "..."], lang=lang) is Verdict.WRONG


def test_nothing_is_right_without_an_answer():
    assert judge("Oslo", []) is Verdict.WRONG


def test_any_mix_of_awkward_pieces_gets_a_verdict():
    pieces = """not or of the a en 1 0 12 1989 XIV i half million minus twenty oh may km ° % / - . ,
        ( ) + # ^ ² ½ é ø ß İ ǅ ٣ π 東 ि 🎉 ' s th bc Oslo van C and : $ — _ ª µ"""
    pieces = [*pieces.split(), *" " * 20]
    rng = random.Random(4)
    for _ in range(1500):
        typed, key, question = ("".join(rng.choices(pieces, k=rng.randint(1, 8))) for _ in "tkq")
        assert judge(typed, [key], question=question, lang=rng.choice(LANGUAGES)) in Verdict


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Spider-Man!", " spider  man 🕷️"),
        ("Århus", "AARHUS"),
        ("Café", "cafe\u0301"),
        ("3,14", "3.14"),
        ("−3", "-3"),
        ("· −", ".-"),
        ("ΑΘΗΝΑ", "Αθήνα"),
    ],
)
def test_the_same_text_has_one_plain_form(one, other):
    assert normalise(one) == normalise(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("C", "C++"),
        ("C#", "C++"),
        ("-3", "3"),
        ("3.14", "314"),
        ("1 2", "12"),
        ("1/2", "1-2"),
        (".-", "-."),
        ("🐱", "🐶"),
        ("妈", "马"),
        ("दिल", "दाल"),
    ],
)
def test_symbols_that_carry_meaning_keep_texts_apart(one, other):
    assert normalise(one) != normalise(other)
