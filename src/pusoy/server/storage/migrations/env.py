"""Alembic runs this file, on the connection that `pusoy.server.storage.opening` hands it."""

from alembic import context

if hasattr(context, "config"):  # not when merely imported
    context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
    with context.begin_transaction():
        context.run_migrations()
