web: gunicorn --config gunicorn.conf.py wsgi:app
release: flask --app wsgi init-db
