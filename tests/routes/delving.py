"""Playing the daily delve through its pages."""

DAILY = "/dungeon/daily"
MAX_PRESSES = 200


def begin(visitor):
    visitor.get(DAILY)
    return visitor.submit(DAILY)


def doors(page):
    return [door["data-door"] for door in page.soup.select("[data-door]")]


def climb_out(visitor):
    visitor.get(DAILY)
    return visitor.submit(f"{DAILY}/climb")


def press_on(visitor, danger=1):
    """Make the next move of a delve: this door, and then whatever gets through its room."""
    page = visitor.page
    if page.forms(f"{DAILY}/door"):
        return visitor.submit(f"{DAILY}/door", door=danger)
    if page.forms(f"{DAILY}/rune"):
        letter = page.soup.select_one("button[name=letter]:not([class])")["value"]
        return visitor.submit(f"{DAILY}/rune", letter=letter)
    for move in ("attempt", "camp", "plunder"):
        if forms := page.forms(f"{DAILY}/{move}"):
            choice = forms[0].select_one("[name=choice]")["value"]
            return visitor.submit(f"{DAILY}/{move}", choice=choice)
    finish = f"{DAILY}/combat/finish"
    return visitor.submit(finish if page.forms(finish) else f"{DAILY}/onward")


def pages_of_a_delve(visitor, danger=1):
    """Play today's delve to its end, and yield every page on the way."""
    yield begin(visitor)
    for _ in range(MAX_PRESSES):
        page = press_on(visitor, danger)
        assert page.worked, page.alert
        if page.mark("score") is not None:
            return
        yield page
    raise AssertionError("The delve never ended.")


def play_through(visitor):
    list(pages_of_a_delve(visitor, danger=2))
