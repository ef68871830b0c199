"""The links, and one row that counts the bytes they take."""

import sqlalchemy as sql
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "links",
        sql.Column("id", sql.String(32), primary_key=True),
        sql.Column("content", sql.LargeBinary, nullable=False),
        sql.Column("created", sql.DateTime, nullable=False, server_default=sql.func.now()),
    )
    usage = op.create_table("usage", sql.Column("bytes", sql.BigInteger, nullable=False))
    op.bulk_insert(usage, [{"bytes": 0}])
