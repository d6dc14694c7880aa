import re


def extract_json(text):
    start = re.search(r'\{\s*"', text)  # so {city} in the prose is passed over
    if start is None:
        return None
    try:
        value, _end = raw_decode(text, start.start())
    except ValueError:
        return None  # searching on would find an object inside the one that was cut off
    return value
