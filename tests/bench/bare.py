"""The baseline: a bare Flask route that renders a 10 KB template."""

from flask import Flask, render_template
from jinja2 import DictLoader

PAGE = """<!doctype html><title>{{ title }}</title><h1>{{ title }}</h1><ul>
{% for number, name in rows %}<li id="row-{{ number }}"><b>{{ name }}</b> is one of fifty rows, each
written out at enough length that the whole page, with its heading, comes to ten kilobytes or so
of ordinary markup.</li>
{% endfor %}</ul>"""
ROWS = [(number, f"Row {number}") for number in range(50)]

app = Flask(__name__)
app.jinja_loader = DictLoader({"page.html": PAGE})


@app.get("/")
@app.get("/healthz")
def page():
    return render_template("page.html", title="Bare", rows=ROWS)
