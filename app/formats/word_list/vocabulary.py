"""The words by which titles and headings are known."""

import re

_HEADINGS = {
    "word": r"(?:(?:spelling|vocab|vocabulary|key|target|new|sight) ?)?(?:word|term)s?"
    r"(?: list|(?: or)? phrase)?|vocab|vocabulary|spellings?|learnable|mots?|palabras?|wort|wörter"
    r"|begriff|vokabeln?|woord|parola|palavra|słowo|słówko|slovo|слово|kelime|λέξη",
    "clue": r"(?:clue|hint|meaning|d[eé]finition|description|translation|explanation)s?(?: \w+)?"
    r"|indice|pista|definición|significado|bedeutung|hinweis|betekenis|definizione|tradu[cçz]\w+"
    r"|übersetzung|vertaling|tłumaczenie|znaczenie|перевод|значение|anlamı?|μετάφραση",
    "language": r"engl(?:ish|isch)|anglais|ingl[eéê]se?|engels|angielski|ingilizce|английский"
    r"|french|fran(?:[cç]ais|c[eéê]se?|zösisch|s)|german|deutsch|allemand|alem[aá]n|duits"
    r"|spanis[c]?h|espa(?:ñol|gnol)|itali(?:an|ano|en|enisch)|portugu(?:ese|ês)|dutch|nederlands"
    r"|russ(?:ian|isch|e)|русский|ukrainian|українська|polish|polski|czech|čeština|turkish|türkçe"
    r"|greek|ελληνικά|latin|latein|arabic|العربية|hebrew|עברית|swedish|svenska|danish|dansk"
    r"|norwegian|norsk|finnish|suomi|hungarian|magyar|romanian|română|welsh|cymraeg|irish|gaeilge"
    r"|persian|hindi|chinese|pinyin|japanese|romaji|korean|vietnamese",
    "other": r"part of speech|pos|type|gender|example|sentence|notes?|topic|level|tags?|no|number"
    r"|source|target",
}
# These are headings only beside their partner.
EVERYDAY = re.compile("front|back|answer|question", re.IGNORECASE)
GRAMMAR = re.compile(
    r"\(?(?:n|v|[mf]|n[mf]|noun|verb|adj(?:ective)?|adv(?:erb)?|prep(?:osition)?|pron(?:oun)?"
    r"|conj(?:unction)?|phrase|nom|verbe|nomen|sustantivo|verbo|der|die|das)\.?\)?",
    re.IGNORECASE,
)
SECTION = re.compile(
    r"(?:week|unit|lesson|list|chapter|set|year|grade|group|term|lektion|leçon|lección|unité"
    r"|unidad|урок) #?\d{1,2}\b|.*:$",
    re.IGNORECASE,
)
TITLE = re.compile(
    r"\b(?:spelling|vocab|vocabulary|word) (?:list|words|test)|\w (?:spellings?|vocabulary|words)\b"
    rf"|\b(?:week|unit|lesson) \d|^spellings\b|___|^(?:{SECTION.pattern})",
    re.IGNORECASE,
)


def heading_kinds(cells: list[str]) -> list[str]:
    """Return what each cell would name as a heading, or "" if it would be none.

    >>> heading_kinds(["Clue (optional):", "Français", "otter", "Front"])
    ['clue', 'language', '', '']
    """
    texts = (cell[:60].partition("(")[0].replace("İ", "i").lower() for cell in cells[:100])
    names = [" ".join(re.findall(r"[^\W\d_]+", text)) for text in texts]
    headings = _HEADINGS
    for word, clue in (("front", "back"), ("answer", "question")):
        if word in names and clue in names:
            headings = _HEADINGS | {"word": word, "clue": clue}
    return [next((k for k, it in headings.items() if re.fullmatch(it, name)), "") for name in names]
