import base64

from tests.browser.scenes import SCENES, stage
from tests.visitor import Visitor


def test_shots(app, new_player, browser):
    im = []

    def shot(p):
        p.wait_for_timeout(600)
        im.append(base64.b64encode(p.screenshot()).decode())

    v = Visitor(app)
    p = stage(
        SCENES["sheet of a wizard"], v, new_player, viewport={"width": 360, "height": 640}
    ).page
    print(
        "BYTES",
        p.evaluate(
            "performance.getEntries().filter(e=>e.encodedBodySize).map(e=>[e.name.split('/').pop().split('?')[0],e.encodedBodySize])"
        ),
    )
    p.click(".dock nav a[href='#magic']")
    shot(p)
    p.click(".slots a[href='#spells-3']")
    shot(p)
    p.click("#spells summary:has-text('Fireball')")
    shot(p)
    p.click("#spells button:has-text('Level 5 slot for fireball')")
    shot(p)
    p.click("#spells button.cast:has-text('scorching ray')")
    shot(p)
    print("H", p.evaluate("document.getElementById('spells').offsetHeight"))
    p.click("#spells summary:has-text('Haste')")
    p.wait_for_timeout(500)
    p.click("#spells button.cast:has-text('haste')")
    shot(p)
    p.click("#spells button.cast:has-text('fire bolt')")
    shot(p)
    p.pdf(path="/tmp/casting_sheet.pdf")
    p = stage(
        SCENES["sheet after casting"],
        Visitor(app),
        new_player,
        viewport={"width": 360, "height": 640},
    ).page
    shot(p)
    p.evaluate("document.getElementById('ongoing').scrollIntoView()")
    p.click("#roll-concentration")
    shot(p)
    p = stage(
        SCENES["spells in full"], Visitor(app), new_player, viewport={"width": 360, "height": 640}
    ).page
    shot(p)
    p.pdf(path="/tmp/casting_full.pdf")
    s = browser.new_page(viewport={"width": 1860, "height": 200})
    s.set_content(
        "".join(f'<img style="margin-right:8px" src="data:image/png;base64,{i}">' for i in im)
    )
    s.screenshot(path="/tmp/casting.png", full_page=True)
