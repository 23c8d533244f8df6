"""Looking after a player's saves: what is stored, the key link, backups and being forgotten."""

from app.blueprints.saves import backups, keys, pages, rescue

blueprint = pages.blueprint
blueprint.register_blueprint(backups.blueprint)
blueprint.register_blueprint(keys.blueprint)
blueprint.register_blueprint(rescue.blueprint)
