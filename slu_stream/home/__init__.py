"""Commands and questions in a Home Assistant home: parse, resolve to entities, plan, and reply."""
