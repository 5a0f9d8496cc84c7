#!/usr/bin/env python3
"""A bqconform adapter that hands each query, untranslated, to SQLite.

It shows the protocol (docs/adapter-protocol.md), and passes only where the two dialects happen to agree:

    bqconform run --engine 'sqlite=exec:python3 adapters/exec/example/sqlite_adapter.py'
"""

import base64
import json
import sqlite3
import sys
import traceback

TYPES = {int: "INTEGER", float: "FLOAT", str: "STRING", bytes: "BYTES"}

database = sqlite3.connect(":memory:", isolation_level=None)


class Unsupported(Exception):
    """Something that this engine lacks, as opposed to something that it refuses."""


def hello(request):
    return {"protocol": 1, "version": "SQLite " + sqlite3.sqlite_version}


def create_dataset(request):
    name = request["dataset"]["datasetReference"]["datasetId"]
    database.execute("ATTACH DATABASE ':memory:' AS ?", [name])
    return {}


def drop_dataset(request):
    name = request["dataset"]["datasetReference"]["datasetId"]
    database.execute("DETACH DATABASE ?", [name])
    return {}


def query(request):
    configuration = request["job"]["configuration"]
    settings = configuration["query"]
    # Ignoring a setting would give a wrong result where "unsupported" is the truth.
    others = (set(configuration) - {"query"}) | (set(settings) - {"query", "useLegacySql", "useQueryCache"})
    if others:
        raise Unsupported("the settings " + ", ".join(sorted(others)))
    if settings.get("useLegacySql", True):
        raise Unsupported("legacy SQL")

    cursor = database.execute(settings["query"])
    rows = cursor.fetchall()
    fields = [
        {"name": column[0], "type": column_type(row[i] for row in rows)}
        for i, column in enumerate(cursor.description or [])
    ]
    return {
        "schema": {"fields": fields},
        "rows": [{"f": [{"v": cell(value)} for value in row]} for row in rows],
    }


def column_type(values):
    """SQLite types values, not columns, so the first value decides."""
    return next((TYPES[type(value)] for value in values if value is not None), "INTEGER")


def cell(value):
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    return None if value is None else str(value)


OPERATIONS = {"hello": hello, "createDataset": create_dataset, "dropDataset": drop_dataset, "query": query}


def answer(request):
    try:
        if request["op"] not in OPERATIONS:
            raise Unsupported("the operation " + request["op"])
        return {"result": OPERATIONS[request["op"]](request)}
    except Unsupported as lack:
        return {"error": {"class": "unsupported", "message": f"This adapter lacks {lack}"}}
    except sqlite3.Error as refusal:
        if str(refusal).startswith("no such function"):
            return {"error": {"class": "unsupported", "message": str(refusal)}}
        return {"error": {"class": "rejected", "reason": "invalidQuery", "message": str(refusal)}}
    except Exception:
        return {"error": {"class": "internal", "message": traceback.format_exc()}}


def main():
    for line in sys.stdin.buffer:
        request = json.loads(line)
        if request["op"] != "cancel":  # requests are answered in order, so that one is already done
            print(json.dumps({"id": request["id"], **answer(request)}), flush=True)


if __name__ == "__main__":
    main()
